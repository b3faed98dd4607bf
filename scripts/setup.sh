# Sourced by the other scripts: finds what they need, gets it where apt can, and sets the environment.

missing=""
packages=""

# need WHAT PACKAGES CHECK...: notes WHAT as missing unless CHECK succeeds.
need() {
  what=$1 from=$2
  shift 2
  "$@" >/dev/null 2>&1 || { missing="$missing
  $what" packages="$packages $from"; }
}

# Whether a manifest such as icd.d/*.json is in one of the places that the Vulkan loader reads.
has_manifest() {
  for folder in $(echo "${XDG_DATA_DIRS:-}:${XDG_CONFIG_DIRS:-}" | tr : ' ') \
    /usr/share /usr/local/share /etc "${XDG_DATA_HOME:-$HOME/.local/share}"; do
    ls "$folder"/vulkan/$1 && return
  done
}

has_loader() {
  PATH=$PATH:/sbin:/usr/sbin ldconfig -p | grep 'libvulkan\.so\.1' && return
  for folder in $(echo "${LD_LIBRARY_PATH:-}" | tr : ' '); do
    ls "$folder/libvulkan.so.1" && return
  done
  return 1
}

has_driver() {
  [ -n "${VK_DRIVER_FILES:-}${VK_ICD_FILENAMES:-}" ] || has_manifest 'icd.d/*.json'
}

has_validation() {
  [ -n "${VK_LAYER_PATH:-}" ] || has_manifest 'explicit_layer.d/VkLayer_khronos_validation.json'
}

# On Windows the GPU's driver brings Vulkan, and on macOS LWJGL does.
need_vulkan() {
  [ "$(uname)" = Linux ] || return 0
  need "the Vulkan loader" libvulkan1 has_loader
  need "a Vulkan driver, such as the software one, lavapipe" mesa-vulkan-drivers has_driver
}

install_missing() {
  [ -n "$missing" ] || return 0
  echo "This machine lacks:$missing"
  if ! grep -qsE '^ID(_LIKE)?=.*(debian|ubuntu)' /etc/os-release; then
    echo "Install them with your package manager, and run this again." >&2
    exit 1
  fi
  echo "Installing with apt-get:$packages"
  as_root=
  [ "$(id -u)" = 0 ] || as_root=sudo
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $packages >/dev/null
}

command -v mvn >/dev/null || { echo "This needs Maven, and a JDK of version 17 or later." >&2; exit 1; }

# Under an ASCII locale, the JVM cannot open a path that has any other letter.
if [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then
  case $0$PWD${HOME:-} in *[!\ -~]*) export LC_ALL=C.UTF-8 ;; esac
fi

# Mesa looks for a Wayland display, and complains where this is not set.
export XDG_RUNTIME_DIR="${XDG_RUNTIME_DIR:-${TMPDIR:-/tmp}}"
