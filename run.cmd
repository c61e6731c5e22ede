@echo off
rem Sets Hairpin up and starts it, on Windows. "run test" runs the checks, and "run bundle" builds.
setlocal
set "root=%~dp0"
set "uv=uv"
where /q uv.exe && goto sync
set "uv=%root%.uv\Scripts\uv.exe"
if exist "%uv%" goto sync
set "python=py -3"
%python% -c "" 2>nul || set "python=python"
%python% -c "" 2>nul || (
  echo Hairpin needs Python 3.11 or later, from https://www.python.org/downloads/ 1>&2
  exit /b 1
)
echo Getting uv, into .uv\ 1>&2
%python% -m venv "%root%.uv" 1>&2 || exit /b 1
"%root%.uv\Scripts\python.exe" -m pip install --quiet uv 1>&2 || exit /b 1

:sync
set "VIRTUAL_ENV="
set "UV_PROJECT_ENVIRONMENT=%root%.venv"
set "groups=--no-dev"
if "%~1"=="test" set "groups=--group dev"
"%uv%" sync --project "%root%." --frozen --inexact --quiet %groups% || exit /b 1
set "PATH=%root%.venv\Scripts;%PATH%"
if "%~1"=="test" goto test
if "%~1"=="bundle" goto bundle
hairpin %*
exit /b %errorlevel%

:bundle
cd /d "%root%"
"%uv%" run --isolated --frozen --no-dev --group bundle packaging\bundle.py
exit /b %errorlevel%

:test
cd /d "%root%"
ruff check . || exit /b 1
ruff format --check . || exit /b 1
mypy || exit /b 1
lint-imports || exit /b 1
pytest -n auto %2 %3 %4 %5 %6 %7 %8 %9
exit /b %errorlevel%
