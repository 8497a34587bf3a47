#!/bin/sh
# Install SignSpot in a private Python environment for the current user, and add it to ELAN and the desktop.
# Usage: "Install SignSpot.sh" [ELAN_DIRECTORY]
source_directory=$(cd "$(dirname "$0")" && pwd)

# A file manager runs this script without a terminal, so restart it in the first terminal emulator available.
if [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ -z "$SIGNSPOT_IN_TERMINAL" ]; then
    export SIGNSPOT_IN_TERMINAL=1
    for terminal_command in "x-terminal-emulator -e" "gnome-terminal --" "konsole -e" "xterm -e"; do
        if command -v "${terminal_command% *}" > /dev/null; then
            exec $terminal_command sh "$source_directory/Install SignSpot.sh" "$@"
        fi
    done
fi

# Usage: exit_with_message EXIT_STATUS MESSAGE. Waits for Enter, because the terminal window closes on exit.
exit_with_message() {
    printf '\n%s\n' "$2"
    if [ -t 0 ]; then
        printf 'Press Enter to close. '
        read -r _
    fi
    exit "$1"
}

# The dependencies have wheels for these systems only.
if [ "$(uname)" = Darwin ]; then
    data_directory="$HOME/Library/Application Support/signspot"
    # In a terminal under Rosetta, uname reports x86_64, and so would a Python of unspecified architecture.
    python_request=cpython-3.15-macos-aarch64-none
    macos_version=$(sw_vers -productVersion)
    if [ "$(sysctl -in hw.optional.arm64)" != 1 ] || [ "${macos_version%%.*}" -lt 14 ]; then
        exit_with_message 1 "SignSpot needs a Mac with Apple silicon and macOS 14 or later."
    fi
else
    data_directory="${XDG_DATA_HOME:-$HOME/.local/share}/signspot"
    python_request=3.15
    glibc_version=$(getconf GNU_LIBC_VERSION 2> /dev/null)
    case "$(uname -m) $glibc_version" in
        "x86_64 glibc 2."*) [ "${glibc_version#*.}" -ge 28 ] ;;
        "aarch64 glibc 2."*) [ "${glibc_version#*.}" -ge 35 ] ;;
        *) false ;;
    esac || exit_with_message 1 "SignSpot needs Linux with glibc 2.28 or later on x86-64, or 2.35 or later on ARM64."
fi
data_directory=${SIGNSPOT_HOME:-$data_directory}

echo "Installing SignSpot in $data_directory. This takes a few minutes."
export UV_UNMANAGED_INSTALL="$data_directory/uv" UV_PYTHON_INSTALL_DIR="$data_directory/python" UV_NO_CACHE=1
uv_path="$UV_UNMANAGED_INSTALL/uv"
if [ ! -x "$uv_path" ]; then
    uv_installer_url=https://astral.sh/uv/install.sh
    { curl -LsSf $uv_installer_url || wget -qO- $uv_installer_url; } | sh
    if [ ! -x "$uv_path" ]; then
        exit_with_message 1 "The package installer uv could not be downloaded. Check the internet connection, and try again."
    fi
fi

cd "$source_directory" || exit 1
environment_directory="$data_directory/program"
python_path="$environment_directory/bin/python"
install_error="SignSpot could not be installed. See the error messages above."
if ! "$python_path" -c "" 2> /dev/null; then
    "$uv_path" venv --clear --managed-python --python $python_request "$environment_directory" ||
        exit_with_message 1 "$install_error"
fi
# --exact removes the libraries that only an earlier release needed.
"$uv_path" pip install --exact --compile-bytecode --python "$python_path" \
    --only-binary :all: --no-binary elan-signspot --reinstall-package elan-signspot . ||
    exit_with_message 1 "$install_error"
# SignSpot runs on the CPU, so OpenVINO's GPU and NPU plugins and their kernel cache are never loaded.
for library_directory in "$environment_directory"/lib/python*/site-packages/openvino/libs; do
    rm -f "$library_directory"/*openvino_intel_[gn]pu_* "$library_directory/cache.json"
done

# Usage: exit_with_diagnosis SUCCESS_MESSAGE [DOCTOR_ARGUMENT...]
exit_with_diagnosis() {
    success_message=$1
    shift
    "$python_path" -P -m elan_signspot doctor "$@" && exit_with_message 0 "$success_message"
    exit_with_message 1 "SignSpot is installed, but it does not work. See the error messages above."
}

registration_error="SignSpot is installed, but it has not been added to ELAN."
until "$python_path" -P -m elan_signspot install "$@"; do
    [ -t 0 ] || exit_with_message 1 "$registration_error"
    echo "To go on without ELAN, just press Enter."
    printf "Otherwise, drag ELAN's installation directory or icon into this window, and press Enter: "
    read -r elan_path || exit_with_message 1 "$registration_error"
    if [ -z "$elan_path" ]; then
        exit_with_diagnosis "SignSpot is ready, without ELAN. Start it with SignSpot Review." --no-elan
    fi
    # Terminals quote a dropped path with single quotes or backslashes. Remove both.
    elan_path=${elan_path#\'}
    elan_path=${elan_path%\'}
    set -- "$(printf '%s' "$elan_path" | sed 's/\\\(.\)/\1/g')"
done
exit_with_diagnosis "SignSpot is ready." "$@"
