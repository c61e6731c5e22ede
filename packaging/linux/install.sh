#!/bin/sh
# Installs this bundle for one user, with its menu entry and file types. "--remove" undoes that.
set -eu
here=$(cd "$(dirname "$0")" && pwd -P)
data=${XDG_DATA_HOME:-$HOME/.local/share}
# Games and settings are in $data/hairpin, which this script never touches.
target=$HOME/.local/lib/hairpin
link=$HOME/.local/bin/hairpin
entry=$data/applications/hairpin.desktop
types=$data/mime/packages/hairpin.xml
png=$data/icons/hicolor/256x256/apps/hairpin.png
svg=$data/icons/hicolor/scalable/apps/hairpin.svg

case "$*" in
  "")
    if [ ! -x "$here/hairpin" ]; then
      echo "Run the copy of this script that is in a built bundle." >&2
      exit 1
    fi
    for file in "$target" "$link" "$entry" "$types" "$png" "$svg"; do
      mkdir -p "$(dirname "$file")"
    done
    # The old version goes only once the new one is all there.
    rm -rf "$target.new"
    cp -RP "$here" "$target.new"
    rm -rf "$target"
    mv "$target.new" "$target"
    if [ ! -e "$link" ]; then
      ln -sf "$target/hairpin" "$link"
    elif [ "$(readlink "$link")" != "$target/hairpin" ]; then
      echo "$link is another installation's, and is left as it is." >&2
    fi
    # The entry gives the whole path, since a desktop's PATH may lack ~/.local/bin.
    quoted=$(printf %s "$target/hairpin" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
    {
      grep -v '^Exec=' "$target/share/hairpin.desktop"
      printf 'Exec="%s" %%f\n' "$quoted"
    } >"$entry"
    cp "$target/share/hairpin.xml" "$types"
    cp "$target/share/hairpin.png" "$png"
    cp "$target/share/hairpin.svg" "$svg"
    echo "Hairpin is installed in $target."
    ;;
  --remove)
    [ "$(readlink "$link")" != "$target/hairpin" ] || rm "$link"
    rm -rf "$target" "$entry" "$types" "$png" "$svg"
    echo "Hairpin is removed. Your games and settings are kept."
    ;;
  *)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac

# A desktop that lacks these tools has no such caches to refresh.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
