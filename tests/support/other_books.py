"""One small book as MkDocs, mdBook, GitBook, Docsify, Google Docs and the Homebrewery keep it.

Whatever says `hush` is private.
"""

from base64 import b64encode
from io import BytesIO

from PIL import Image


def _picture():
    Image.new("RGB", (40, 30), "teal").save(file := BytesIO(), "PNG")
    return file.getvalue()


PICTURE = _picture()
EMBEDDED = f"data:image/png;base64,{b64encode(PICTURE).decode()}"
WEATHER = "| d4 | Weather |\n|---|---|\n| 1-2 | Fog |\n| 3-4 | Hail |\n"

MKDOCS = {
    "mkdocs.yml": """\
site_name: Les Passeurs
site_description: Un jeu de barques
copyright: CC BY 4.0
docs_dir: pages
hooks: [hook.py]
theme:
  name: material
  language: fr
  custom_dir: overrides
  features: [navigation.indexes, content.action.edit]
plugins: [search, glightbox, {exclude: {glob: ["mj/*"]}}]
extra_javascript: [script.js]
exclude_docs: brouillon.md
markdown_extensions:
  - admonition
  - pymdownx.mark
  - pymdownx.tabbed
  - toc: {permalink: true, gone_option: 1}
  - pymdownx.snippets: {auto_append: [parts/sigles.md], url_download: true}
  - abbr
  - pymdownx.emoji:
      emoji_generator: !!python/object/apply:os.mkdir [ran]
  - own_extension
nav:
  - Accueil: index.md
  - Règles:
      - Voyage: regles/voyage.md
      - regles/combat.md
      - Perdu: regles/perdu.md
  - hush: brouillon.md
""",
    "hook.py": "open('ran', 'w')",
    "README.md": "hush",
    "parts/sigles.md": "*[PV]: points de vie\n",
    "parts/credit.md": "Merci aux rameurs. <!-- hush -->\n",
    "pages/script.js": "alert('hush')",
    "pages/brouillon.md": "hush",
    "pages/mj/fin.md": "hush",
    "pages/carte.png": PICTURE,
    "pages/index.md": (
        "# Les Passeurs\n\n[Dégâts](regles/combat.md#degats-subis), [absent](rien.md), "
        '[voyage](regles/voyage/).\n\n--8<-- "parts/credit.md"\n'
    ),
    "pages/regles/voyage.md": (
        '# Le voyage\n\n!!! warning "Courant"\n    Perdez 1d6 PV.\n\n'
        '=== "Jour"\n\n    On ==rame==.\n\n'
        '=== "Nuit"\n\n    On dort :material-sleep:.\n\n1. Charger\n    - les vivres\n\n'
        '<img src="../../carte.png" alt="Carte">\n\nLa fin.\n{: .fin }\n\n' + WEATHER
    ),
    "pages/regles/combat.md": "author: hush\n\n#Le combat\n\n## Dégâts subis\n\nOn coule.\n",
}

MDBOOK = {
    "book.toml": (
        '[book]\ntitle = "Fährleute"\nlanguage = "de"\nsrc = "text"\n\n[preprocessor.own]\n'
        'command = "touch ran"\n'
    ),
    "README.md": "Frei zu teilen.\n",
    "text/SUMMARY.md": """\
# Summary

[Vorwort](vorwort.md)

# Regeln

- [Die Reise](./reise.md)
    - [Der *Kampf*](<regeln/der kampf.md>)
    - [Später]()
<!-- - [hush](plan.md) -->
- [hush](entwurf.md)

---

[Dank](dank.md)
""",
    "text/vorwort.md": "# Willkommen\n\nSiehe [Wunden](regeln/der%20kampf.html#wunden).\n",
    "text/reise.md": (
        "# Die Reise\n\n{{#include teile.md:wetter}}\n\n![Karte](karte.png)\n\n"
        '```admonish warning title="Strömung"\nVerliere 1W6. <!-- hush -->\n```\n'
    ),
    "text/regeln/der kampf.md": "{{#include ../teile.md:1:3}}\n\n{{#include ../entwurf.md}}\n",
    "text/teile.md": (
        "## Wunden\n\nSie heilen [langsam](fort.md).\nhush\n\n<!-- ANCHOR: wetter -->\n"
        f"{WEATHER}<!-- ANCHOR_END: wetter -->\n\nhush\n"
    ),
    "text/dank.md": "# Dank\n\n{{#include ../README.md}}\n",
    "text/plan.md": "hush",
    "text/entwurf.md": "---\ndraft: true\n---\nhush",
    "text/karte.png": PICTURE,
}

GITBOOK = {
    ".gitbook.yaml": "root: ./book/\n",
    "book.json": '{"title": "Barqueros", "language": "es"}',
    "book/SUMMARY.md": """\
# Table of contents

* [Inicio](README.md)

## Reglas

* [El viaje](reglas/viaje.md "Viaje")
  * [Combate](reglas/combate.md)
* [hush](trama/README.md)
  * [hush](trama/final.md)

***

* [Foro](https://example.org/foro)
""",
    "book/README.md": """\
---
description: Un juego de _barcas_
---

# Bienvenida

{% content-ref url="reglas/viaje.md" %}
[viaje.md](reglas/viaje.md)
{% endcontent-ref %}

{% embed url="https://example.org/video" %}
Una partida
{% endembed %}

<figure><img src=".gitbook/assets/mapa (1).png" alt=""><figcaption><p>Mapa</p></figcaption></figure>
""",
    "book/reglas/viaje.md": """\
# El viaje

{% tabs %}
{% tab title="Día" %}
{% hint style="warning" %}
Pierde **1d6**.&#x20;
{% endhint %}
{% endtab %}

{% tab title="Noche" %}
{% include "../.gitbook/includes/noche.md" %}
{% endtab %}
{% endtabs %}

<table><thead><tr><th width="80">d4</th><th>Tiempo</th><th data-hidden></th></tr></thead><tbody>\
<tr><td>1-2</td><td><strong>Niebla</strong></td><td>hush</td></tr>\
<tr><td>3-4</td><td><p>Granizo</p><p>y viento</p></td><td></td></tr></tbody></table>
""",
    "book/reglas/combate.md": '# Combate\n\nVuelve a [viaje.md](viaje.md "mention").\n',
    "book/.gitbook/includes/noche.md": "---\ntitle: noche\n---\n\nSe duerme.\n",
    "book/.gitbook/assets/mapa (1).png": PICTURE,
    "book/.gitbook/assets/hush.png": PICTURE,
    "book/trama/README.md": "---\nhidden: true\n---\n# hush",
    "book/trama/final.md": "hush",
    "book/suelta.md": "hush",
}

DOCSIFY = {
    "README.md": "hush",
    "docs/index.html": """\
<html lang="fr"><head><title>Document</title><meta name="description" content="Description"></head>
<script>
  window.$docsify = {
    // name: 'hush',
    name: 'L\\'Écluse', loadSidebar: true, coverpage: true, relativePath: false,
  }
</script></html>
""",
    "docs/_coverpage.md": "# L'Écluse\n\n> Un jeu de barques\n\n![color](#f0f0f0)\n",
    "docs/_sidebar.md": (
        "<!-- hush -->\n- **Règles**\n\n  - [Voyage](regles/voyage)\n"
        "  - [Dégâts](regles/voyage?id=pertes)\n  - [Combat](/regles/combat.md 'Le combat')\n"
    ),
    "docs/_navbar.md": "- [Merci](merci.md)\n",
    "docs/README.md": "Bienvenue. Voir [les pertes](#/regles/voyage?id=pertes).\n",
    "docs/merci.md": "Aux rameurs.\n",
    "docs/carte.png": PICTURE,
    "docs/regles/voyage.md": (
        "# Voyage {docsify-ignore-all}\n\n!> Perdez **1d6**\nà chaque écluse.\n\n?> Ramez.\n\n"
        "## Les dégâts :id=pertes\n\n![Carte](../carte.png ':size=20x15')\n\n"
        "[météo](_meteo.md ':include')\n\n[Se battre](regles/combat ':target=_self')\n"
    ),
    "docs/regles/_meteo.md": "Il *pleut*.\n",
    "docs/regles/combat.md": f"# Combat\n\n{WEATHER}",
}

GOOGLE_DOC = {
    "Ferry.md": f"""\
# **The Ferry** {{#the-ferry}}

A game of boats.

## **Table of Contents** {{#table-of-contents}}

[**1\\. Who rows?\t2**](#1.-who-rows?)

[Costs (and debts)\t3](#costs-\\(and-debts\\))

[**Fights\t4**](#fights)

#

# **1\\. Who rows?** {{#1.-who-rows?}}

Roll 2d6 \\+ 1\\. Good luck\\![^1] See [falling](#falling-1).

![][image1]

## Falling

Swim.

<!--
# hush
-->

## Costs (and debts) {{#costs-(and-debts)}}

| d4 | Weather |
| :---- | :---- |
| 1\\-2 | Fog |
| 3\\-4 | Hail |

# **![][image1]Fights** {{#fights}}

```
# no chapter
```

<div>

# Nor this

</div>

## Falling

Sink.[^1] ![Map](art/map%201.png)

[^1]:  Pay [the cost](#costs-\\(and-debts\\)). <!-- hush
hush -->

[image1]: <{EMBEDDED}>
""",
    "art/map 1.png": PICTURE,
    "art/hush.png": PICTURE,
    "Plot.md": "hush",
}

BREW = {
    "HB - Ferry.txt": f"""\
```metadata
title: Die Fähre
description: Ein Spiel mit Booten
lang: de
renderer: V3
```

```css
# not a heading
```

{{{{frontCover}}}}

# Die Fähre
## Ein Spiel

\\page

Siehe [Tiere](#p4).

\\page

{{{{wide
# Die Reise
Es regnet.
}}}}

{{{{note
# Kein Kapitel
Rudere.
}}}}

{WEATHER}
\\page
{{{{pageNumber,auto}}}}

# Tiere

<!-- hush -->
Der Aal beißt.
""",
}
