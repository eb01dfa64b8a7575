#!/usr/bin/env bash
# Fetches and builds all that the tests need, since they themselves run with no network.
set -euo pipefail
cd "$(dirname "$0")/.."
bin=$PWD/.venv/bin
build=$PWD/.venv/test-builds

packages=(chromium postgresql redis-server iproute2 buildah mmdebstrap espeak-ng git libportaudio2 pulseaudio libasound2-plugins)
if command -v dpkg >/dev/null && ! dpkg -s "${packages[@]}" >/dev/null 2>&1; then
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${packages[@]}" >/dev/null
fi

# The image takes longest, and mostly one core, so the rest is done beside it.
image=
if [ "$(id -u)" = 0 ]; then
  tests/build-image.sh &
  image=$!
  trap wait EXIT
else
  echo "Not root, so the image is not built and its test is skipped."
fi

# Debian's Compose is too old to read our file.
if ! docker compose version >/dev/null 2>&1 && [ ! -x "$build/compose/bin/docker-compose" ]; then
  command -v micromamba >/dev/null || { echo "The tests need Docker Compose 2, or micromamba to fetch it." >&2; exit 1; }
  micromamba create --quiet --yes --prefix "$build/compose" --channel conda-forge docker-compose >/dev/null
fi

FRONTDESK_STT=local FRONTDESK_TTS=local FRONTDESK_BUSINESS=examples/dental/business.yaml "$bin/frontdesk" download --demo
"$bin/python" -c "from frontdesk.providers.piper import load_voice; load_voice('en_US-ljspeech-medium')"

echo "Installing from a wheel and from a git URL"
rm -rf "$build/dist" "$build/wheel" "$build/git"
"$bin/uv" build --quiet --wheel --out-dir "$build/dist"
wheel=$(echo "$build"/dist/*.whl)
for source in "wheel file://$wheel" "git git+file://$PWD@$(git rev-parse HEAD)"; do
  "$bin/uv" venv --quiet --python "$bin/python" "$build/${source%% *}"
  "$bin/uv" pip install --quiet --python "$build/${source%% *}/bin/python" --constraint requirements.lock \
    "frontdesk[local] @ ${source#* }"
  "$build/${source%% *}/bin/frontdesk" demo --help >/dev/null  # compiles what it imports, so that no test waits for that
done

[ -z "$image" ] || wait "$image"
