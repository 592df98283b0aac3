-- macroc for Neovim 0.11 or later. Put this file in ~/.config/nvim/plugin/.
vim.lsp.config('macroc', {
  cmd = { 'macroc', 'lsp' },
  filetypes = { 'sql', 'yaml' },
  root_markers = { 'dbt_project.yml' },
  flags = { debounce_text_changes = 20 },
  handlers = {
    ['macroc/filesChanged'] = function()
      vim.api.nvim_exec_autocmds('User', { pattern = 'MacrocFilesChanged' })
    end,
  },
  workspace_required = true,
})
vim.lsp.enable('macroc')

-- :MacrocPreview [DIALECT] [SCENARIO] [plan] opens a preview that follows every edit.
vim.api.nvim_create_user_command('MacrocPreview', function(command)
  local source = vim.api.nvim_get_current_buf()
  local client = assert(vim.lsp.get_clients({ name = 'macroc', bufnr = source })[1], 'macroc is not attached')
  local params = { textDocument = { uri = vim.uri_from_bufnr(source) } }
  local offered = client.server_capabilities.experimental.macroc
  for _, word in ipairs(command.fargs) do
    local setting = vim.iter(offered):find(function(_, values) return vim.list_contains(values, word) end)
    params[setting or 'dialect'] = word
  end

  local preview = vim.api.nvim_create_buf(false, true)
  vim.bo[preview].bufhidden = 'wipe'
  vim.bo[preview].syntax = 'sql'
  local window = vim.api.nvim_open_win(preview, false, { split = 'right' })

  local function show(failure, answer)
    if failure then
      vim.notify(failure.message, vim.log.levels.ERROR)
    elseif vim.api.nvim_buf_is_valid(preview) then
      vim.api.nvim_buf_set_lines(preview, 0, -1, false, vim.split(answer.sql, '\r?\n'))
      vim.wo[window].winbar = (answer.dialect or '') .. (answer.stale and ' (stale)' or '')
    end
  end

  local function refresh()
    if not vim.api.nvim_buf_is_valid(preview) then
      return true -- which removes the autocommand
    end
    client:request('macroc/preview', params, show, source)
  end
  vim.api.nvim_create_autocmd('LspNotify', { callback = refresh })
  vim.api.nvim_create_autocmd('User', { pattern = 'MacrocFilesChanged', callback = refresh })
  refresh()
end, { nargs = '*' })
