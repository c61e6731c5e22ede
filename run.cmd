@echo off
rem Sets Hairpin up and starts it, on Windows. "run test" runs the checks, and "run bundle" builds.
setlocal
set "root=%~dp0"
set "uv=uv"
uv --version >nul 2>nul
if not errorlevel 1 goto sync
set "uv=%root%.uv\Scripts\uv.exe"
if exist "%uv%" goto sync

set "python=py -3"
%python% --version >nul 2>nul
if errorlevel 1 set "python=python"
%python% --version >nul 2>nul
if errorlevel 1 goto no_python
echo Getting uv, into .uv\ 1>&2
%python% -m venv "%root%.uv"
if errorlevel 1 exit /b 1
"%root%.uv\Scripts\python.exe" -m pip install --quiet uv
if errorlevel 1 exit /b 1

:sync
set "VIRTUAL_ENV="
set "UV_PROJECT_ENVIRONMENT=%root%.venv"
set "groups=--no-dev"
if "%~1"=="test" set "groups=--group dev"
"%uv%" sync --project "%root%." --frozen --inexact --quiet %groups%
if errorlevel 1 exit /b 1
set "PATH=%root%.venv\Scripts;%PATH%"
if "%~1"=="test" goto test
if "%~1"=="bundle" goto bundle
hairpin.exe %*
exit /b %errorlevel%

:bundle
cd /d "%root%"
"%uv%" run --isolated --frozen --no-dev --group bundle packaging\bundle.py
exit /b %errorlevel%

:test
cd /d "%root%"
ruff check .
if not errorlevel 1 ruff format --check .
if not errorlevel 1 mypy
if not errorlevel 1 lint-imports
if errorlevel 1 exit /b 1
rem pytest is given all the words after "test", which cmd would otherwise split at "=".
set "words=%* "
pytest -n auto %words:~5%
exit /b %errorlevel%

:no_python
echo Hairpin needs Python 3.11 or later, from https://www.python.org/downloads/ 1>&2
exit /b 1
