import type { VNode } from "preact";
import type { GameCard, HomeScreen, PlaceView } from "#core";
import { BoardPicture } from "../board/Board.tsx";
import { useSend } from "../context.ts";
import { CommandButton, LeadButton } from "../parts/Buttons.tsx";
import { Icon } from "../parts/Icon.tsx";
import { FormField } from "./FormField.tsx";

/** The shown place, with a bar of all four: at the foot of a phone, and beside a wide window. */
export function HomePage({ home }: { home: HomeScreen }): VNode {
  return (
    <div class="places">
      {home.places.map(
        (place, index) => place.shown && <Place key={index} place={place} games={home.games} />,
      )}
      <nav>
        {home.places.map((place) => (
          <Tab place={place} />
        ))}
      </nav>
    </div>
  );
}

function Place({ place, games }: { place: PlaceView; games: GameCard[] }): VNode {
  return (
    <div class="scrolling">
      <div class="page home" data-games={place.has_games}>
        <hgroup>
          <h1 tabIndex={-1}>{place.title}</h1>
          <p class="aside">{place.tagline}</p>
        </hgroup>
        {place.waiting.length > 0 && <FormField field={{ Tiles: { tiles: place.waiting } }} />}
        {place.has_games && (
          <div class="games">
            {games.map((game) => (
              <GameInvitation game={game} />
            ))}
          </div>
        )}
        {place.fields.map((field) => (
          <FormField field={field} />
        ))}
      </div>
    </div>
  );
}

function Tab({ place: { tab, shown, waiting } }: { place: PlaceView }): VNode {
  const send = useSend();
  return (
    <button
      type="button"
      aria-current={shown ? "page" : undefined}
      aria-description={waiting[0]?.command.label}
      onClick={() => send(tab.action)}
    >
      <span class="pill" data-waiting={waiting.length > 0 && !shown}>
        <Icon name={tab.glyph} />
      </span>
      <span>{tab.label}</span>
    </button>
  );
}

/** A board lying askew on a cloth. */
function GameInvitation({ game }: { game: GameCard }): VNode {
  return (
    <section class="game" data-lines={game.board.lines.length > 0} aria-label={game.title}>
      <div class="lines">
        <h2>{game.title}</h2>
        <p class="subtitle">{game.subtitle}</p>
        <p class="aside">{game.blurb}</p>
      </div>
      <div class="askew">
        <BoardPicture board={game.board} />
      </div>
      <div class="ways-in">
        {game.lead && <LeadButton tile={game.lead} />}
        {game.setup && <CommandButton command={game.setup} kind="button" />}
      </div>
    </section>
  );
}
