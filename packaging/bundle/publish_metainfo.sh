#!/usr/bin/env bash
# Prints the AppStream metadata with a home page and screenshots, which must be on the web.
#
#   publish_metainfo.sh HOME_PAGE FOLDER    FOLDER is the address of docs/
set -euo pipefail

sed '$d' "$(dirname "${BASH_SOURCE[0]}")/../desktop/org.streets_qt.StreetsQt.metainfo.xml"
cat <<END
  <url type="homepage">$1</url>
  <screenshots>
    <screenshot type="default">
      <caption>A hint, with its reason</caption>
      <image>$2/screenshot.png</image>
    </screenshot>
    <screenshot>
      <caption>The review of a game</caption>
      <image>$2/review.png</image>
    </screenshot>
    <screenshot>
      <caption>A puzzle</caption>
      <image>$2/puzzle.png</image>
    </screenshot>
  </screenshots>
</component>
END
