# shellcheck shell=bash
# Sourced by the other scripts: installs what a Debian 12 or 13 machine lacks, and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build
highlighting_prefix=$build/deps/prefix

# Debian 12 ships KSyntaxHighlighting for Qt 5 only. This release also builds against Qt 6.4.
highlighting_version=5.116.0
highlighting_sha256=6f8ccacebd0dc9ce050b2b23b715750c97938b3336fbbb80967920cb8c1dfaa7

build_packages=(g++ cmake ninja-build qt6-base-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
    qt6-svg-dev qt6-qpa-plugins libgl-dev libcsv-dev libdtl-dev fonts-dejavu-core tzdata python3)
# shellcheck disable=SC2034 # used by the scripts that source this one
test_packages=(acl git hunspell hunspell-de-de)

say() { printf 'lsbedit: %s\n' "$*" >&2; }
fail() { say "$@"; exit 1; }

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

install_packages() {
    command -v dpkg-query >/dev/null || fail "this script needs Debian. Elsewhere, build with CMake: see docs/building.md."
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    say "installing ${missing[*]}"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

is_debian_12() { grep -qx 'VERSION_CODENAME=bookworm' /etc/os-release; }

# The Debian mirror that this machine's apt uses.
find_mirror() {
    # shellcheck disable=SC2016 # the fields are apt's, not the shell's
    apt-get indextargets --no-release-info --format '$(RELEASE) $(REPO_URI)' |
        awk '$1 ~ /^(bookworm|trixie|stable|oldstable)$/ && !seen++ { print $2 }'
}

# Takes the tarball from Debian 13's sources through a private list, so the system's apt set-up stays as it is.
download_highlighting() {
    local folder=$1 mirror
    mirror=$(find_mirror)
    [ -n "$mirror" ] || fail "found no Debian mirror in apt's sources."
    mkdir -p "$folder/lists/partial" "$folder/parts" "$folder/cache"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >"$folder/sources.list"
    local options=(-qq -o "Dir::Etc::sourcelist=$folder/sources.list" -o "Dir::Etc::sourceparts=$folder/parts"
        -o "Dir::State::lists=$folder/lists" -o "Dir::Cache=$folder/cache" -o "APT::Sandbox::User=$(id -un)")
    apt-get "${options[@]}" update
    (cd "$folder" && apt-get "${options[@]}" source --download-only --tar-only "ksyntax-highlighting=$highlighting_version-1")
}

build_highlighting() {
    local prefix=$highlighting_prefix work=$build/deps/work
    [ ! -e "$prefix/complete" ] || return 0
    say "building KSyntaxHighlighting $highlighting_version for Qt 6 (about a minute, once)"
    rm -rf "$work"
    mkdir -p "$work/source"
    download_highlighting "$work"
    local tarball=("$work"/*.orig.tar.xz)
    echo "$highlighting_sha256  ${tarball[0]}" | sha256sum --check --quiet
    tar -xf "${tarball[0]}" -C "$work/source" --strip-components=1
    sed -i "s/find_package(ECM $highlighting_version/find_package(ECM 5.103.0/" "$work/source/CMakeLists.txt"
    {
        cmake -S "$work/source" -B "$work/build" -G Ninja -DBUILD_WITH_QT6=ON -DBUILD_TESTING=OFF \
            -DBUILD_SHARED_LIBS=OFF -DQRC_SYNTAX=OFF -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" &&
            cmake --build "$work/build" && cmake --install "$work/build"
    } >"$work/log" 2>&1 || fail "that build failed: see $work/log"
    cp -r "$work/source/LICENSES" "$prefix/"
    touch "$prefix/complete"
    rm -rf "$work"
}

install_dependencies() {
    if is_debian_12; then
        install_packages "${build_packages[@]}" extra-cmake-modules dpkg-dev perl xz-utils debian-archive-keyring "$@"
        build_highlighting
    else
        install_packages "${build_packages[@]}" libkf6syntaxhighlighting-dev "$@"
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
