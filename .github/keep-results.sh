#!/usr/bin/env bash
# Add tonight's results to the `results` branch, and render all of them as one page.
set -euo pipefail
incoming=$1 page=$2
runs_to_keep=500

git worktree add --detach history
branch=$(git ls-remote origin refs/heads/results)  # fails if it cannot ask, unlike a first night
if [ -n "$branch" ]; then
    git fetch --depth 1 origin results
    git -C history checkout --detach "$(git rev-parse FETCH_HEAD)"
else
    git -C history switch --orphan results
fi
mkdir -p history/runs "$incoming"
find "$incoming" -type f -path '*/runs/*.json' -exec cp {} history/runs/ \;
find "$incoming" -type f \( -name nightly.json -o -name 'last-*.json' \) -exec cp {} history/ \;
# Names start with the time, so the oldest sort first.
find history/runs -name '*.json' | sort | head -n "-$runs_to_keep" | xargs -r -d '\n' rm

git -C history add --all
git -C history -c user.name=nightly -c user.email=nightly@invalid \
    commit --allow-empty --message "Add the results of $(date -u +%F)"
git push origin "$(git -C history rev-parse HEAD):refs/heads/results"
repro report history/runs --output "$page"
