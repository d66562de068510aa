# shellcheck shell=bash
# Sourced by the other scripts: installs what the machine lacks through apt, and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build
highlighting_prefix=$build/deps/prefix

# For where apt has KSyntaxHighlighting for Qt 5 only. This release also builds against Qt 6.4.
highlighting_version=5.116.0
highlighting_sha256=6f8ccacebd0dc9ce050b2b23b715750c97938b3336fbbb80967920cb8c1dfaa7
highlighting_tarball=$root/build/deps/syntax-highlighting-$highlighting_version.tar.xz
highlighting_notice=$highlighting_prefix/NOTICE

build_packages=(g++ cmake ninja-build qt6-base-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
    qt6-svg-dev qt6-qpa-plugins libgl-dev coinor-libclp-dev libcsv-dev libdtl-dev libzip-dev
    fonts-dejavu-core fonts-open-sans tzdata python3)
# shellcheck disable=SC2034 # used by the scripts that source this one
test_packages=(acl git hunspell hunspell-de-de jq pre-commit python3-xlsxwriter)

say() { printf 'lsbedit: %s\n' "$*" >&2; }
fail() { say "$@"; exit 1; }

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    else
        command -v sudo >/dev/null || fail "this needs root, and there is no sudo. Have this run, and try again: $*"
        sudo "$@"
    fi
}

cannot_serve() {
    fail "$1 Install the RPM or unpack the archive, which packaging/build-packages makes on Debian 12 or 13." \
        "Or bring the libraries yourself and build with CMake: see docs/building.md."
}

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

refresh_lists() {
    [ -z "${lists_are_fresh:-}" ] || return 0
    command -v apt-get >/dev/null || cannot_serve "this machine has no apt."
    # A foreign repository that is down need not stop us.
    as_root apt-get update -qq || say "going on with the package lists that apt has"
    lists_are_fresh=yes
}

# is_offered PACKAGE [LEAST_VERSION]
is_offered() {
    local version
    version=$(LC_ALL=C apt-cache policy "$1" | awk '$1 == "Candidate:" && $2 != "(none)" && !seen++ { print $2 }')
    [ -n "$version" ] && dpkg --compare-versions "${version#*:}" ge "${2:-0~}"
}

install_packages() {
    local package missing=() lacking=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    refresh_lists
    for package in "${missing[@]}"; do
        is_offered "$package" || lacking+=("$package")
    done
    [ ${#lacking[@]} -eq 0 ] || cannot_serve "apt does not offer ${lacking[*]}."
    say "installing ${missing[*]}"
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# The Debian mirror that this machine's apt uses, if it uses one.
find_mirror() {
    # shellcheck disable=SC2016 # the fields are apt's, not the shell's
    apt-get indextargets --format '$(LABEL) $(REPO_URI)' | awk '$1 == "Debian" && NF == 2 && !seen++ { print $2 }'
}

# download_sources FOLDER [APT_OPTION] PACKAGE=VERSION... with deb-src lines on standard input.
# The lists are private, so the system's apt set-up stays as it is.
download_sources() {
    local folder=$1 apt=$1/apt
    shift
    mkdir -p "$apt/lists/partial" "$apt/parts" "$apt/cache"
    cat >"$apt/sources.list"
    local options=(-qq -o "Dir::Etc::sourcelist=$apt/sources.list" -o "Dir::Etc::sourceparts=$apt/parts"
        -o "Dir::State::lists=$apt/lists" -o "Dir::Cache=$apt/cache" -o "APT::Sandbox::User=$(id -un)")
    apt-get "${options[@]}" update
    local status=0
    (cd "$folder" && apt-get "${options[@]}" source --download-only --only-source "$@") || status=$?
    rm -rf "$apt"
    return $status
}

fetch_highlighting() {
    [ ! -e "$highlighting_tarball" ] || return 0
    refresh_lists
    local mirror work=$root/build/deps/download
    mirror=$(find_mirror)
    if [ -z "$mirror" ] || ! download_sources "$work" --tar-only "ksyntax-highlighting=$highlighting_version-1" \
        <<<"deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main"; then
        fail "apt offers neither KSyntaxHighlighting for Qt 6 nor its source." \
            "Save KDE's release $highlighting_version as $highlighting_tarball, and try again."
    fi
    mv "$work"/*.orig.tar.xz "$highlighting_tarball"
    rm -rf "$work"
}

# The library and its themes are linked into the program. Their licence's text names no holder, but each file does.
print_highlighting_notice() (
    cd "$1" || exit
    printf 'KSyntaxHighlighting %s and its themes, under the MIT licence\n' "$highlighting_version"
    for part in src/lib data/themes/*.theme; do
        printf '\n%s\n' "$part"
        grep -rhoP 'SPDX-FileCopyrightText: \K[^"]*' "$part" | sort -u | sed 's/^/  Copyright (c) /'
    done
    sed 1d LICENSES/MIT.txt
)

build_highlighting() {
    local work=$root/build/deps/work
    [ ! -s "$highlighting_notice" ] || return 0
    say "building KSyntaxHighlighting $highlighting_version for Qt 6 (about a minute, once)"
    fetch_highlighting
    echo "$highlighting_sha256  $highlighting_tarball" | sha256sum --check --quiet
    rm -rf "$work"
    mkdir -p "$work/source"
    tar -xf "$highlighting_tarball" -C "$work/source" --strip-components=1
    sed -i "s/find_package(ECM $highlighting_version/find_package(ECM 5.103.0/" "$work/source/CMakeLists.txt"
    {
        cmake -S "$work/source" -B "$work/build" -G Ninja -DBUILD_WITH_QT6=ON -DBUILD_TESTING=OFF -DBUILD_SHARED_LIBS=OFF \
            -DQRC_SYNTAX=OFF -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$highlighting_prefix" &&
            cmake --build "$work/build" && cmake --install "$work/build"
    } >"$work/log" 2>&1 || fail "that build failed: see $work/log"
    print_highlighting_notice "$work/source" >"$highlighting_notice"
    rm -rf "$work"
}

# Whether KSyntaxHighlighting for Qt 6 comes from apt.
has_packaged_highlighting() {
    ! is_installed libkf6syntaxhighlighting-dev || return 0
    [ ! -s "$highlighting_notice" ] || return 1
    refresh_lists
    is_offered qt6-base-dev 6.4 || cannot_serve "apt does not offer Qt 6.4 or later."
    is_offered libkf6syntaxhighlighting-dev
}

install_dependencies() {
    if has_packaged_highlighting; then
        install_packages "${build_packages[@]}" libkf6syntaxhighlighting-dev "$@"
    else
        install_packages "${build_packages[@]}" extra-cmake-modules dpkg-dev perl xz-utils debian-archive-keyring "$@"
        build_highlighting
    fi
}

# Starts a display of 1366x768 that ends with the script, and exports DISPLAY.
start_display() {
    local number
    exec {number}< <(exec Xvfb -displayfd 1 -screen 0 1366x768x24 -nolisten tcp 2>/dev/null)
    # shellcheck disable=SC2064 # the process id is meant as it is now
    trap "kill $! 2>/dev/null" EXIT
    read -r -u "$number" DISPLAY
    export DISPLAY=:$DISPLAY
}

preset=default

# What is measured and shipped is built without assertions, in a tree of its own.
use_release_build() {
    preset=release
    build=$root/build/release
}

# build_targets TARGET...
build_targets() {
    [ -e "$build/build.ninja" ] || (cd "$root" && cmake --preset "$preset")
    cmake --build "$build" --target "$@"
}
