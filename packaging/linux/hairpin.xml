<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hairpin-game">
    <comment>Hairpin game</comment>
    <comment xml:lang="cs">Hra aplikace Hairpin</comment>
    <comment xml:lang="pl">Gra programu Hairpin</comment>
    <comment xml:lang="ru">Игра Hairpin</comment>
    <sub-class-of type="application/json"/>
    <icon name="hairpin"/>
    <glob pattern="*.hairpin"/>
  </mime-type>
  <mime-type type="application/x-hairpin-lesson">
    <comment>Hairpin lesson</comment>
    <comment xml:lang="cs">Lekce aplikace Hairpin</comment>
    <comment xml:lang="pl">Lekcja programu Hairpin</comment>
    <comment xml:lang="ru">Урок Hairpin</comment>
    <sub-class-of type="application/json"/>
    <icon name="hairpin"/>
    <glob pattern="*.lesson"/>
    <glob pattern="*.lessons"/>
  </mime-type>
  <mime-type type="application/x-hairpin-championship">
    <comment>Hairpin championship</comment>
    <comment xml:lang="cs">Šampionát aplikace Hairpin</comment>
    <comment xml:lang="pl">Mistrzostwa programu Hairpin</comment>
    <comment xml:lang="ru">Чемпионат Hairpin</comment>
    <sub-class-of type="application/json"/>
    <icon name="hairpin"/>
    <glob pattern="*.championship"/>
  </mime-type>
</mime-info>
