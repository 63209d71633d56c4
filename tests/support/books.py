"""A vault and a Jekyll site that use all that their dialects offer. Each secret says `hush`."""

from pathlib import Path
from textwrap import dedent

from playaid.page_reading.pages import PageReader

PICTURE = """\
<svg xmlns="http://www.w3.org/2000/svg" width="120" height="60">
<rect width="120" height="60" fill="#9cb"/><path d="M0 50Q60 0 120 40" stroke="#246" fill="none"/>
</svg>
"""

VAULT = {
    ".obsidian/app.json": "{}",
    ".obsidian/templates.json": '{"folder": "Blanks"}',
    ".trash/Old.md": "hush, thrown away",
    "Blanks/Creature.md": "# {{title}}\n\nhush <% tp.file.title %>\n",
    "Art/fen map.svg": PICTURE,
    "Art/hush lair.svg": PICTURE,
    "Scripts/hush.js": "// hush, for Templater",
    "Plot.canvas": '{"nodes": [{"text": "hush"}]}',
    "Home.md": """\
        ---
        icon: LiSword
        cssclasses: [wide]
        description: A wet country %% hush in the settings %%
        ---
        %% hush before all else %%
        # Eelwater

        Guides walk the fen for ==2d6 pennies== a day.^[More in winter.] %% hush inline %%
        Read [[2 Travel]], [[2 Travel#Weather & tides|the weather]], [[Beasts#^land]],
        [[Bestiary/Wolf#Habits#Lair]], [[grey dog]] and [[#Rumours]]. Not [[Mayor]] or [[Nowhere]].

        ![[fen map.svg|The fen|200]]

        %%
        hush over

        several lines, with ![[hush lair.svg]]
        %%

        ## Rumours
        They say:
        - The ferry sank ^ferry
        \t- twice
        - [x] The bell rings by itself <!-- hush in HTML -->

        > [!tip]- For the guide
        > Keep to the reeds.
        > > [!caution] At night
        > > Roll `dice: 1d6+1|nodice` for leeches.
        > > - Salt helps

        ```dataview
        TASK FROM "Bestiary"
        ```

        Who comes by? `dice: [[Beasts#^folk]]`

        Write `[[links]]` and `%% comments %%` like so.

        #fen #rules
    """,
    "10 Endings.md": "The water rises `= this.level` feet.\nDepth:: 3 fathoms\n\n![[Mayor]]\n",
    "2 Travel.md": """\
        ## Weather & tides

        | `dice: 1d4` | You meet |
        |---|---|
        | 1 | [[Wolf|a wolf]] at dusk |
        %% hush between rows %%
        | 2 | `dice: [[Beasts#^land]]` in the reeds %% hush in a cell %% |
        | 3-4 | `dice: 2d4` geese |

        ## On foot

        ![[Beasts#On land]]

        > [!example] From the bestiary
        > ![[Wolf]]

        Remember: ![[Wolf#^bite]] Then run.

        ![[Home#^ferry]]

        ```ad-warning
        title: Mud
        It takes boots. %% hush in a box %%
        ```
    """,
    "Bestiary/Beasts.md": """\
        # Beasts

        ## On land

        | d2 | Beast |
        |---|---|
        | 1 | A heron %% hush in a called table %% |
        | 2 | An otter |

        ^land

        ## People

        - A reed cutter
        - A [[Wolf|wolf]] hunter

        ^folk
    """,
    "Bestiary/Wolf.md": """\
        ---
        aliases: [Grey dog]
        ---
        # Wolf

        Its bite does 1d8.[^teeth] ^bite

        ## Habits
        ### Lair
        Under [the dyke](../2%20Travel.md#On%20foot).

        [^teeth]: Old ones have fewer teeth.
    """,
    "GM/Mayor.md": "---\npublish: false\naliases: [hush]\n---\nhush, a thief ![[hush lair.svg]]\n",
    "GM/hush draft.md": "---\ndraft: true\nsee: [[a]], [[b]]\n---\nhush, unfinished\n",
}

JEKYLL = {
    "_config.yml": """\
        title: Lamplighters
        description: A game of night rounds
        url: https://example.org
        baseurl: /lamps
        edition: second
        footer_content: Free to <b>share</b> alike
        exclude: [NOTES.md]
        callouts:
          warning: {title: Take care, color: red}
    """,
    "Gemfile": "gem 'just-the-docs'\n",
    "NOTES.md": "hush, to do\n",
    "_includes/banner.html": "<p>hush</p>",
    "_data/ranks.yml": "- name: Wick\n- name: Flame\n",
    "404.html": "---\nlayout: default\n---\n{{ site.title }} hush",
    "assets/town.svg": PICTURE,
    "drafts/ghosts.md": "---\npublished: false\n---\nhush\n",
    "index.md": """\
        ---
        title: Welcome
        layout: home
        nav_order: 1
        ---
        # {{ site.title }}
        {: .fs-9 }

        {% include banner.html %}

        The {{ site.edition | capitalize }} edition. {% comment %}hush{% endcomment %}
        {: .fs-6 .fw-300 }

        [Start]({{ site.baseurl }}/how-to-play/){: .btn .btn-primary }
        [Fights]({% link rules/fights.md %}#wounds), [gear]({{ '/rules/gear' | relative_url }}),
        [old rules](/lamps/basics.html), [oil](rules/gear.html#oil) and [lost](/lost/).

        ![The town](/assets/town.svg)
        <img alt="The town again" src="{{ site.baseurl }}/assets/town.svg" width="60">

        {% for rank in site.data.ranks %}
        - {{ rank.name }}
        {%- endfor %}

        Templates are written {% raw %}`{{ so }}`{% endraw %}.
    """,
    "rules/index.md": """\
        ---
        title: Rules
        nav_order: 2
        has_children: true
        permalink: /how-to-play/
        redirect_from: [/basics.html, /old/rules/]
        ---
        Rules
        =====

        {: .warning }
        Lamps burn 1d6 hours.

        {: .note-title }
        > Wicks
        >
        > Trim them.

        | Oil | 2 pence |
        | Wick | 1 penny |
    """,
    "rules/gear.md": """\
        ---
        title: Gear
        parent: Rules
        nav_order: 10
        ---
        # Gear

        ## Lamp oil
        {: #oil }

        - A flask
          - of whale oil
        {: .tight }

        Back to [fights](fights).
    """,
    "rules/fights.md": """\
        ---
        title: Fights
        parent: Rules
        nav_order: 2
        ---
        # Fights
        {: .no_toc }

        <details open markdown="block">
          <summary>Contents</summary>
          {: .text-delta }
        1. TOC
        {:toc}
        </details>

        ## Wounds

        | d4 | Wound |
        |:--|:--|
        | 1-3 | A bruise |
        | 4 | [A burn]({{ site.baseurl }}/rules/burns) |
        {: .compact }

        ## Flight
    """,
    "rules/burns.md": "---\ntitle: Burns\nparent: Fights\ngrand_parent: Rules\n---\nThey sting.\n",
    "about.md": "---\ntitle: About\nnav_exclude: true\nsearch_exclude: true\n---\nBy lamplight.\n",
    "shop.md": "---\ntitle: Shop\nredirect_to: /rules/gear\n---\n",
}


def reader_of(folder, files, dialect="", **settings):
    """That of a site whose docs/ has those files, given as text or bytes."""
    for name, content in files.items():
        path = Path(folder, "docs", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return PageReader(Path(folder), Path(folder, "docs"), dialect, **settings)


def write_book(folder, files):
    for name, text in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).encode())
    return folder
