select '{{ env_var("PLAIN") }}|{{ env_var("QUOTED") }}|{{ env_var("SINGLE") }}|{{ env_var("SHADOWED") }}|{{ env_var("EMPTY", "unused") }}'
