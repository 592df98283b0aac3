-- Drives the server from a real Neovim:  nvim --clean --headless -l editors/neovim/test.lua [MACROC]
local here = vim.fs.dirname(vim.fs.abspath(arg[0]))
local root = vim.fn.tempname()

local function write(path, text)
  vim.fn.mkdir(vim.fs.dirname(root .. '/' .. path), 'p')
  vim.fn.writefile(vim.split(text, '\n'), root .. '/' .. path)
end

local function lines(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, false), '\n')
end

local function eventually(what, holds)
  assert(vim.wait(300000, holds, 20), 'timed out: ' .. what)
  print('ok: ' .. what .. '\n')
end

write('dbt_project.yml', 'name: shop')
write('models/orders.sql', 'select 1 as id, 250 as amount')
write('models/report.sql', "select '🙂' as mood, {{ cents('amount') }} as price\r\nfrom {{ ref('orders') }}\r")
write('macros/cents.sql', [[
{% macro cents(column) %}{{ adapter.dispatch('cents')(column) }}{% endmacro %}
{% macro default__cents(column) %}{{ column }} / 100{% endmacro %}
{% macro snowflake__cents(column) %}div0({{ column }}, 100){% endmacro %}]])

dofile(here .. '/macroc.lua')
vim.lsp.config('macroc', { cmd = { arg[1] or here .. '/../../macroc', 'lsp' } })
vim.cmd('filetype on')
vim.cmd.edit(root .. '/models/report.sql')
local model = vim.api.nvim_get_current_buf()
eventually('the server attaches', function() return #vim.lsp.get_clients({ bufnr = model }) == 1 end)

vim.cmd('MacrocPreview')
local window = vim.fn.win_getid(2)
local function shows(text)
  return function() return lines(vim.api.nvim_win_get_buf(window)):find(text, 1, true) ~= nil end
end
eventually('the preview opens', shows('amount / 100 as price'))

vim.api.nvim_win_set_cursor(0, { 1, #"select '🙂' as mood, {{ c" })
vim.lsp.buf.definition()
eventually('go to definition follows dispatch', function()
  return vim.api.nvim_get_current_line():find('default__cents', 1, true) ~= nil
end)

vim.cmd([[substitute#/ 100#/ 1000#]])
eventually('an unsaved edit of a macro shows', shows('amount / 1000 as price'))

vim.cmd.buffer(model)
vim.cmd([[1substitute/ as price/ + nope as price/]])
eventually('a diagnostic lies on its word, after an emoji and with CRLF', function()
  local found = vim.diagnostic.get(model)[1]
  return found and lines(model):sub(found.col + 1, found.end_col) == 'nope'
end)

write('models/orders.sql', "{{ config(alias='renamed') }} select 1 as nope, 250 as amount")
eventually('a change on disk shows', shows('"renamed"'))

vim.api.nvim_buf_set_lines(model, -1, -1, false, { '{% if' })
eventually('a half-typed tag leaves the last SQL, marked as stale', function()
  return vim.wo[window].winbar == 'duckdb (stale)' and shows('amount / 1000')()
end)
vim.api.nvim_buf_set_lines(model, -2, -1, false, {})

vim.cmd('MacrocPreview snowflake plan')
window = vim.fn.win_getid(2)
eventually('another dialect and the plan can be chosen', function()
  return shows('div0(amount, 100)')() and shows('create or replace')()
end)

vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title:find('compiled') end })
eventually('the standard code action opens the preview as a file', function()
  return vim.endswith(vim.api.nvim_buf_get_name(0), 'report.compiled.sql') and lines(0):find('/ 1000')
end)
