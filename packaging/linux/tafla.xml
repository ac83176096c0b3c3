<?xml version="1.0" encoding="UTF-8"?>
<!-- shared-mime-info already knows PGN and SGF. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tafla-game">
    <comment>Tafla game</comment>
    <comment xml:lang="de">Tafla-Spiel</comment>
    <comment xml:lang="es">Juego de Tafla</comment>
    <sub-class-of type="text/plain"/>
    <icon name="tafla"/>
    <glob pattern="*.tafla"/>
  </mime-type>
  <mime-type type="application/x-tafla-table">
    <comment>Tafla table</comment>
    <comment xml:lang="de">Tafla-Tisch</comment>
    <comment xml:lang="es">Mesa de Tafla</comment>
    <sub-class-of type="text/plain"/>
    <icon name="tafla"/>
    <glob pattern="*.tafla-table"/>
  </mime-type>
  <mime-type type="application/x-tafla-match">
    <comment>Tafla match</comment>
    <comment xml:lang="de">Tafla-Partie</comment>
    <comment xml:lang="es">Partida de Tafla</comment>
    <sub-class-of type="text/plain"/>
    <icon name="tafla"/>
    <glob pattern="*.tafla-match"/>
  </mime-type>
  <mime-type type="application/x-tafla-opponent">
    <comment>Tafla opponent</comment>
    <comment xml:lang="de">Tafla-Gegner</comment>
    <comment xml:lang="es">Rival de Tafla</comment>
    <sub-class-of type="text/plain"/>
    <icon name="tafla"/>
    <glob pattern="*.tafla-opponent"/>
  </mime-type>
  <mime-type type="application/x-draughts-pdn">
    <comment>Draughts record</comment>
    <comment xml:lang="de">Dame-Partie</comment>
    <comment xml:lang="es">Partida de damas</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.pdn"/>
  </mime-type>
  <mime-type type="application/x-blokus-sgf">
    <comment>Blokus record</comment>
    <comment xml:lang="de">Blokus-Partie</comment>
    <comment xml:lang="es">Partida de Blokus</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.blksgf"/>
  </mime-type>
</mime-info>
