#!/bin/sh
# Publishes the newest commit, or the same one on a new day. Run it in the live checkout; arguments go to the build.
# When anything fails, the last good commit stays live and the exit status is 1.
set -u

# What was last built and started is noted here, so that a step that was cut short is done again.
notes=$(git rev-parse --git-path eacc-site) || exit 1
mkdir -p "$notes"
noted() { cat "$notes/$1" 2>/dev/null; }
note() { echo "$2" >"$notes/$1"; }

# The build installs packages when the lock file has changed. Going back must work with the registry down.
export npm_config_prefer_offline=true

publish() {
  inputs="$(git rev-parse HEAD) $(TZ=America/Toronto date +%F) $* ${GOOGLE_MAPS_API_KEY:-}"
  [ "$(noted built)" = "$inputs" ] && return
  note built ''
  node generator/launch.js build "$@" && note built "$inputs" && note published "$(git rev-parse HEAD)"
}

# The server picks up new content by itself, but not new code. systemd starts it again once it has stopped.
restart_if_changed() {
  code=$(git rev-parse HEAD:runtime HEAD:generator HEAD:package-lock.json)
  [ "$(noted started)" = "$code" ] && return
  server=$(systemctl show --property MainPID --value eacc-site.service) || return
  if [ "$server" -gt 0 ]; then kill "$server" || return; fi
  note started "$code"
}

status=0
if ! { git fetch --quiet && git reset --quiet --keep '@{upstream}'; }; then
  echo 'The pull failed, so the site stays at the commit it has.' >&2
  status=1
fi

if ! publish "$@"; then
  status=1
  echo "Commit $(git rev-parse --short HEAD) could not be published." >&2
  # Going back keeps the checkout fit to restart from, and the site's dates moving.
  good=$(noted published) && git reset --quiet --keep "$good" && publish "$@" || exit 1
  echo "The site stays at $(git rev-parse --short HEAD)." >&2
fi

restart_if_changed || status=1
exit "$status"
