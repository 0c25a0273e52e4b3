# shellcheck shell=bash
# The manual holds together.

anchors() { sed -n 's/^#\+ //p' "$1" | tr 'A-Z ' 'a-z-' | tr -dc 'a-z0-9\n-'; }

test_every_link_leads_to_a_file_and_a_heading() {
    local page link file count=0
    for page in "$ROOT"/*.md "$ROOT"/docs/*.md; do
        while read -r link; do
            file=${page%/*}/${link%#*}
            [[ $link != '#'* ]] || file=$page
            [ -f "$file" ] || fail "$page: $link is missing"
            [[ $link != *'#'* ]] || grep -qxF "${link#*#}" <(anchors "$file") || fail "$page: no heading $link"
            count=$((count + 1))
        done < <(grep -oP '\]\(\K(?!https?:)[^)]+' "$page")
    done
    [ "$count" -gt 0 ]
}

test_the_readme_lists_every_page() {
    local page
    for page in "$ROOT"/docs/*.md; do has "$ROOT/README.md" "](docs/${page##*/})"; done
}
