"""Each game's cover. They are apart from `registry.py` so that the title loads no table."""

from scenes.amunre.cover import cover as amunre_cover
from scenes.enigma.cover import cover as enigma_cover
from scenes.menus.title_view import Covers

COVERS: Covers = {"enigma": enigma_cover, "amunre": amunre_cover}
