import type { VNode } from "preact";
import type { GameCard, HomeScreen, Tile } from "#core";
import { BoardPicture } from "../board/Board.tsx";
import { CommandRows, GlyphButton, TileButton } from "../parts/Buttons.tsx";

export function HomePage({ home }: { home: HomeScreen }): VNode {
  return (
    <div class="scrolling">
      <div class="page home">
        <header>
          <hgroup>
            <h1 tabIndex={-1}>{home.title}</h1>
            <p class="aside">{home.tagline}</p>
          </hgroup>
          <GlyphButton command={home.preferences} />
        </header>
        <Tiles tiles={home.unfinished} />
        <div class="columns">
          {home.games.map((game) => (
            <GameInvitation game={game} />
          ))}
        </div>
        <Tiles tiles={home.tiles} />
      </div>
    </div>
  );
}

function Tiles({ tiles }: { tiles: Tile[] }): VNode | null {
  if (tiles.length === 0) return null;
  return (
    <div class="columns">
      {tiles.map((tile) => (
        <TileButton tile={tile} />
      ))}
    </div>
  );
}

/** A board lying askew on a cloth. */
function GameInvitation({ game }: { game: GameCard }): VNode {
  return (
    <section class="game" data-style={game.board.style}>
      <div class="lines">
        <h2>{game.title}</h2>
        <p class="aside">{game.blurb}</p>
      </div>
      <BoardPicture board={game.board} />
      <CommandRows commands={game.commands} />
    </section>
  );
}
