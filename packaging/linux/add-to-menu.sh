#!/bin/sh
# Adds qtgames to your own applications menu. Run it again if you move this folder.
set -eu
folder=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
entry=${XDG_DATA_HOME:-$HOME/.local/share}/applications/qtgames.desktop

# Every value doubles its backslashes, and Exec first quotes its argument as a shell would.
as_value() { sed 's/\\/\\\\/g'; }
plain=$(printf %s "$folder" | as_value)
quoted=$(printf %s "$folder" | sed 's/[\\"`$]/\\&/g; s/%/%%/g' | as_value)

mkdir -p "$(dirname "$entry")"
{
    grep -v -e '^#' -e '^Exec=' -e '^Icon=' "$folder/qtgames.desktop"
    # Through sh, as GNOME looks for the program before it turns %% back into %.
    printf 'Exec=sh -c "exec \\\\"\\\\$0\\\\"" "%s/qtgames"\n' "$quoted"
    printf 'TryExec=%s/qtgames\nIcon=%s/qtgames.svg\n' "$plain" "$plain"
} >"$entry"
printf 'qtgames is in your menu. To take it out, delete %s\n' "$entry"
