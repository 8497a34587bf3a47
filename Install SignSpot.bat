@echo off
rem Install SignSpot in a private Python environment for the current user, and add it to ELAN and the desktop.
setlocal
rem OpenVINO has Windows wheels only for x86-64. Windows 11, whose builds start at 10.0.22000, emulates that on ARM.
for /f "delims=" %%v in ('ver') do set "WINDOWS_VERSION=%%v"
set "ARCHITECTURE=%PROCESSOR_ARCHITECTURE%"
if defined PROCESSOR_ARCHITEW6432 set "ARCHITECTURE=%PROCESSOR_ARCHITEW6432%"
if /i "%ARCHITECTURE%"=="x86" goto report_unsupported
if not "%WINDOWS_VERSION: 6.=%"=="%WINDOWS_VERSION%" goto report_unsupported
if /i "%ARCHITECTURE%"=="ARM64" if not "%WINDOWS_VERSION: 10.0.1=%"=="%WINDOWS_VERSION%" goto report_unsupported

set "DATA_DIRECTORY=%LOCALAPPDATA%\signspot"
if defined SIGNSPOT_HOME set "DATA_DIRECTORY=%SIGNSPOT_HOME%"
set "UV_UNMANAGED_INSTALL=%DATA_DIRECTORY%\uv"
set "UV_PYTHON_INSTALL_DIR=%DATA_DIRECTORY%\python"
set "UV_NO_CACHE=1"
set "UV_PROGRAM=%DATA_DIRECTORY%\uv\uv.exe"
set "PYTHON_PROGRAM=%DATA_DIRECTORY%\program\Scripts\python.exe"
set "OPENVINO_DIRECTORY=%DATA_DIRECTORY%\program\Lib\site-packages\openvino\libs"
pushd "%~dp0"
rem Explorer extracts only this file when it is run from inside a zip archive.
if not exist pyproject.toml goto report_not_extracted

echo Installing SignSpot in "%DATA_DIRECTORY%". This takes a few minutes.
if not exist "%UV_PROGRAM%" powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/install.ps1 | iex"
if not exist "%UV_PROGRAM%" goto report_failure
rem An environment's python.exe still exists after its base Python was removed, so it is run as a test.
"%PYTHON_PROGRAM%" -c "import sys, sysconfig; sys.exit(sysconfig.get_platform() != 'win-amd64')" >nul 2>nul
if %errorlevel% equ 0 goto install_packages
"%UV_PROGRAM%" venv --clear --managed-python --python cpython-3.15-windows-x86_64-none "%DATA_DIRECTORY%\program"
rem "if errorlevel 1" would miss the negative exit status of a crash.
if %errorlevel% neq 0 goto report_failure

:install_packages
rem --exact removes the libraries that only an earlier release needed.
"%UV_PROGRAM%" pip install --exact --compile-bytecode --python "%PYTHON_PROGRAM%" --only-binary :all: --no-binary elan-signspot --reinstall-package elan-signspot .
if %errorlevel% neq 0 goto report_failure
rem SignSpot runs on the CPU, so OpenVINO's GPU and NPU plugins and their kernel cache are never loaded.
del /q "%OPENVINO_DIRECTORY%\openvino_intel_gpu_*" "%OPENVINO_DIRECTORY%\openvino_intel_npu_*" "%OPENVINO_DIRECTORY%\cache.json" >nul 2>nul
set "ELAN_DIRECTORY=%~1"
if defined ELAN_DIRECTORY goto install_in_elan_directory
"%PYTHON_PROGRAM%" -P -m elan_signspot install
if %errorlevel% neq 0 goto request_elan_directory
"%PYTHON_PROGRAM%" -P -m elan_signspot doctor
goto report_diagnosis

:request_elan_directory
set "ELAN_DIRECTORY="
echo To go on without ELAN, just press Enter.
set /p "ELAN_DIRECTORY=Otherwise, drag ELAN's installation directory into this window, and press Enter: "
if not defined ELAN_DIRECTORY goto diagnose_without_elan
set "ELAN_DIRECTORY=%ELAN_DIRECTORY:"=%"

:install_in_elan_directory
"%PYTHON_PROGRAM%" -P -m elan_signspot install "%ELAN_DIRECTORY%"
if %errorlevel% neq 0 goto request_elan_directory
"%PYTHON_PROGRAM%" -P -m elan_signspot doctor "%ELAN_DIRECTORY%"

:report_diagnosis
if %errorlevel% neq 0 goto report_failure
echo SignSpot is ready.
pause
exit /b 0

:diagnose_without_elan
"%PYTHON_PROGRAM%" -P -m elan_signspot doctor --no-elan
if %errorlevel% neq 0 goto report_failure
echo SignSpot is ready, without ELAN. Start it with SignSpot Review.
pause
exit /b 0

:report_unsupported
echo SignSpot needs 64-bit Windows 10 or later, or Windows 11 on ARM.
pause
exit /b 1

:report_not_extracted
echo Extract the whole download first: right-click the zip file, and choose Extract All.

:report_failure
echo SignSpot is not ready. See the error messages above.
pause
exit /b 1
