# shellcheck shell=bash
# A Windows to build and test in, on Debian: Wine, with conda-forge's Python for Windows.
# `./run` sources this, and has set $root and $uv. All that it makes stays in build/wine/.
wine_folder="$root/build/wine"
export WINEPREFIX="$wine_folder/prefix" WINEARCH=win64 WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase,mscms=n,b'
unset PYTHONDONTWRITEBYTECODE PYTHONPATH

# Python under Wine dies if its output goes straight to a file.
windows() { wine "$@" </dev/null 2>&1 | cat; }

# Starts a display and Wine, which both end with this script.
start_windows() {
  if ! command -v micromamba >/dev/null; then
    echo "micromamba is needed, to fetch Python for Windows: see docs/installing.md" >&2
    exit 1
  fi
  mkdir -p "$WINEPREFIX"
  if ! wineserver -p; then
    echo "Wine is already at work in build/wine/." >&2
    exit 1
  fi
  exec 3< <(exec Xvfb -displayfd 1 -noreset -screen 0 1366x768x24 2>/dev/null)
  xvfb=$!
  trap 'wineserver -k || true; kill $xvfb' EXIT
  read -r display <&3
  export DISPLAY=":$display"
  wineboot </dev/null >/dev/null 2>&1
}

# Sets $python to a Windows Python that has Hairpin and the locked packages of one group.
windows_python() {
  local home="$wine_folder/$1" requirements="$wine_folder/$1.txt"
  python="$home/python.exe"
  export WINEPATH="Z:$home;Z:$home/Library/bin"
  if [ ! -e "$python" ]; then
    conda_for_windows "$home" python=3.11
    rm -rf "${home:?}"/{lib,bin}  # Packages for any system land there, and lib would hide Lib.
  fi
  "$uv" export --quiet --project "$root" --frozen --no-emit-project --no-default-groups --group "$1" --output-file "$requirements"
  "$uv" build --quiet --wheel --clear --out-dir "$wine_folder/wheel" "$root"
  local into=(--quiet --python-platform x86_64-pc-windows-msvc --python-version 3.11 --link-mode copy --target "$home/Lib/site-packages")
  "$uv" pip sync "${into[@]}" "$requirements"
  "$uv" pip install "${into[@]}" --no-deps "$wine_folder"/wheel/*.whl
  [ -e "$WINEPREFIX/gaps-filled" ] || fill_the_gaps "$home"
}

conda_for_windows() {
  micromamba create --quiet --yes --platform win-64 --override-channels --channel conda-forge --prefix "$@"
}

# What Windows 10 has and Wine 8 lacks. It goes into the prefix, and never into the bundle.
fill_the_gaps() (
  local system="$WINEPREFIX/drive_c/windows/system32"
  link() { rm -f "$system/$1.dll" && ld -m i386pep --shared -e 0 -o "$system/$1.dll" "$1.def" "${@:2}"; }
  windows winecfg -v win10
  rm -rf "$wine_folder/gaps"
  conda_for_windows "$wine_folder/gaps" icu=78
  cd "$wine_folder/gaps" || exit

  # Qt calls Windows's own ICU, whose functions have no version in their names.
  cp Library/bin/icu{uc,dt}78.dll "$system"
  objdump -p "$1/Lib/site-packages/PySide6/Qt6Core.dll" | sed -n '/DLL Name: icuuc/,/^$/p' |
    awk 'BEGIN { print "EXPORTS" } $3 ~ /^(ucnv|UCNV)_/ { print $3 " = icuuc78." $3 "_78" }' >icuuc.def
  link icuuc

  # Rust's random numbers, for pydantic.
  printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >bcryptprimitives.def
  link bcryptprimitives

  # Colour profiles, for Qt: each function says that there is none.
  printf '.globl nothing\nnothing: xor %%eax,%%eax\nret\n' | as -o nothing.o
  objcopy -O pe-x86-64 nothing.o nothing.obj
  echo EXPORTS >mscms.def
  printf '%s = nothing\n' OpenColorProfileW CloseColorProfile GetColorProfileFromHandle WcsCreateIccProfile >>mscms.def
  link mscms nothing.obj

  # Complex numbers, for numpy.
  cp --remove-destination "$1/ucrtbase.dll" "$system"
  touch "$WINEPREFIX/gaps-filled"
)

bundle_for_windows() {
  windows_python bundle
  windows "$python" packaging/bundle.py
  makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$("$uv" version --short --project "$root")" \
    -DNSIS_LICENCE=/usr/share/doc/nsis/copyright packaging/windows/installer.nsi
  du -m --apparent-size dist/Hairpin-setup.exe
}

# With arguments, only pytest is run, and is given them.
test_on_windows() {
  windows_python dev
  # The command that an install would make, where the tests look for it.
  PYTHONPATH="Z:$(echo "$wine_folder"/dev/Lib/ensurepip/_bundled/pip-*.whl)" windows "$python" -c "
import sys
from pip._vendor.distlib.scripts import ScriptMaker
maker = ScriptMaker(None, sys.prefix)
maker.variants, maker.clobber = {''}, True
maker.make('hairpin = hairpin.cli.main:main')"
  windows "$python" -m pytest -n auto -p no:cacheprovider "$@"
  if [ $# = 0 ]; then
    bundle_for_windows
    pytest tests/windows/installer.py
  fi
}
