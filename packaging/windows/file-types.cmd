@echo off
rem Makes Hairpin's own files open in this copy of Hairpin, for this user alone.
rem "file-types.cmd --remove" undoes that.
setlocal
set "classes=HKCU\Software\Classes"
set "program=%~dp0hairpinw.exe"
set "action=add"
if "%~1"=="--remove" set "action=remove"
call :%action% .hairpin Hairpin.Game "Hairpin game"
call :%action% .lesson Hairpin.Lesson "Hairpin lesson"
call :%action% .lessons Hairpin.Plan "Hairpin class plan"
call :%action% .championship Hairpin.Championship "Hairpin championship"
exit /b

:add
reg add "%classes%\%1" /ve /d %2 /f
reg add "%classes%\%2" /ve /d %3 /f
reg add "%classes%\%2\DefaultIcon" /ve /d "%program%,0" /f
rem To cmd, a path between \" marks is outside quotes, so it is expanded only after parsing.
setlocal EnableDelayedExpansion
reg add "%classes%\%2\shell\open\command" /ve /d "\"!program!\" \"%%1\"" /f
exit /b

:remove
rem Another program may have taken the suffix since.
reg query "%classes%\%1" /ve | find "%2" >nul && reg delete "%classes%\%1" /ve /f
reg delete "%classes%\%2" /f
exit /b
