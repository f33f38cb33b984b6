#!/bin/sh
# Adds this folder's Tussis to your applications menu and to ~/.local/bin. The folder must then stay where it is.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}

mkdir -p "$HOME/.local/bin" "$share/applications" "$share/icons/hicolor/512x512/apps"
ln -sf "$here/tussis" "$HOME/.local/bin/tussis"
cp "$here/tussis.png" "$share/icons/hicolor/512x512/apps/"
# A desktop's PATH may lack ~/.local/bin.
{ grep -v '^Exec=' "$here/tussis.desktop"; printf 'Exec="%s"\n' "$HOME/.local/bin/tussis"; } >"$share/applications/tussis.desktop"
echo "Tussis is now in your applications menu."
