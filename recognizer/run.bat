@echo off
rem ELAN runs this in its own directory, on Windows. "signspot install" writes the two files that it reads, in UTF-8.
setlocal
rem chcp would swallow the parameters that ELAN sends on standard input.
chcp 65001 <nul >nul
set "SIGNSPOT_HOME="
set /p SIGNSPOT_PYTHON=<python.txt
set /p SIGNSPOT_HOME=<home.txt
if not exist "%SIGNSPOT_PYTHON%" goto missing
"%SIGNSPOT_PYTHON%" -E -P -X utf8 -m elan_signspot.elan.recognizer %*
exit /b

:missing
findstr "^" >nul
echo ERROR: "%SIGNSPOT_PYTHON%": SignSpot's Python has been moved or removed. Run 'signspot install' again.
echo RESULT: FAILED.
exit /b 1
