import { expect } from "@playwright/test";
import { ANNOTATED_GAME, MORRIS_GAME } from "./games.ts";
import { Player } from "./player.ts";

export type Look = (name: string, player: Player) => Promise<void>;

interface Cast {
  /** At home, with nothing saved. */
  player: Player;
  /** On a blank page. */
  friend: () => Promise<Player>;
  look: Look;
}

/** Every screen and dialog, in parts that each start afresh. */
export const SCENES: Record<string, (cast: Cast) => Promise<void>> = {
  async dara({ player, look }) {
    const scene = stager(player, look);
    await scene("home-first");
    await scene("learn", "Learn");
    await scene("analyse", "Analyse");
    await scene("you", "You");
    await scene("history-empty", "History");
    await scene("lesson", "Back", "Learn Dara");
    await scene("dara-setup", "Back", "Play Dara", "Practice");
    await player.press("Start");
    for (let turn = 0; turn < 14; turn++) {
      if (turn === 5) await scene("dara-placing");
      await player.press("Hint", "Play hint");
    }
    await scene("dara-hint", "Hint");
    await player.press("Play hint");
    await player.tap((await player.points(/can move/)).slice(0, 2));
    await scene("dara-selected");
    await scene("menu", "Menu");
    await scene("help", "Help");
    await scene("rules", "Close", "Menu", "Board & rules");
    await scene("question", "Close", "Menu", "Resign");
    await scene("home", "Cancel", "Back");
  },

  async morris({ player, look }) {
    const scene = stager(player, look);
    await player.press("Play Navkakari", "Two players");
    await scene("morris-setup", "10+5");
    await scene("morris-options", "Standard");
    await player.press("Custom");
    await player.screen.getByRole("slider", { name: "Time" }).fill("15");
    await player.screen.getByRole("slider", { name: "Increment" }).fill("7");
    await player.expectText("7 seconds a turn");
    await scene("custom-clock");
    await player.press("Start");
    const capture = MORRIS_GAME.indexOf("c5-d5xa4");
    await player.tap(MORRIS_GAME.slice(0, capture));
    await scene("morris-sliding");
    await player.tap("c5-d5");
    await scene("morris-capture");
    await player.tap("d7");
    await scene("morris-refusal");
    await player.tap("a4");
    await scene("morris-paused", "Pause");
    await player.press("Resume");
    await player.tap(MORRIS_GAME.slice(capture + 1));
    await scene("morris-ending");
    await scene("review-summary", "Review");
    await player.screen.locator(".turn[data-mark]").last().click();
    await scene("review");
    await scene("history", "Back", "Back", "History");
  },

  async analysis({ player, look }) {
    const scene = stager(player, look);
    await player.review(ANNOTATED_GAME);
    await player.press("Menu", "Analyse");
    await player.listed("g7").click();
    await expect(player.engineLines).toHaveCount(3);
    await scene("analysis");
    await player.press("Menu", "Set up a position");
    await player.tap("e3");
    await scene("editor");
  },

  async named({ player, look }) {
    const scene = stager(player, look);
    await scene("named-setup", "Play Navkakari", "Two players", "Twelve Men’s Morris");
    await player.press("Start");
    await player.tap("a7 d6 b6 c5 g1 f2 d2 b4 f4");
    await scene("named-placing");
  },

  async looks({ player, look }) {
    const scene = stager(player, look);
    await scene("settings-sand", "Settings", "Sand", "Confirm each turn");
    await player.press("Back", "Play Navkakari", "Two players", "Start");
    for (const point of "a7 d6 d7 b4 g7".split(" "))
      await player.tap(point === "g7" ? point : [point, point]);
    await player.tap("b4");
    await scene("sand-confirm");
    await scene("plain", "Confirm", "Menu", "Settings", "Plain", "Back");
  },

  async training({ player, look }) {
    const scene = stager(player, look);
    await scene("themes", "Studies", "Themes");
    await scene("run", "Back", "Run");
    await player.press("Start", "Solution", "Back", "Back");
    await scene("study-nudge", "Next study", "Hint");
    await scene("solution", "Solution");
    await scene("solution-step", "Next");
    await player.press("Back", "Themes", "Winning line");
    for (let study = 0; study < 3; study++) {
      await player.press("Hint", "Hint", "Play hint", "Next study");
    }
    await scene("strategy-idea", "Back", "Back", "How to play well");
    await scene("strategy-exercise", "Try it");
    await scene("progress", "Back", "Back", "Progress");
  },

  async coach({ player, look }) {
    const scene = stager(player, look);
    await player.review("a7 d2 g7 d7 c3 b4");
    await scene("coach", "To the end", "Play from here");
    await player.tap("e5");
    await scene("coach-objects");
    await player.press("Back", "Back", "Back");
    await player.review("b4 d6 d3 b6 b2 f4");
    await player.press("To the end", "Play from here");
    await player.tap("g1");
    await player.press("Play on", "Menu", "Resign", "Resign", "Back", "Back", "Back");
    await scene("home-due");
    await scene("exercise", "Learn from your mistakes");
    await scene("exercise-solution", "Solution");
    await scene("history-filters", "Back", "History");
  },

  async elsewhere({ player, look }) {
    const scene = stager(player, look);
    await player.press("Studies", "1", "Hint", "Play hint");
    await scene("study-solved");
    await scene("study", "Next study");
    await scene("studies", "Back");
    await player.press("Back", "Open a record");
    await player.screen.getByRole("textbox").fill("1. e4 e5 2. Nf3 Nc6");
    await scene("import", "Review");
    await scene("settings", "Back", "Settings");
    await scene("backup", "Backup");
    await scene("about", "Back", "About Millstone");
    await scene("licences", "Licences");
    await scene("licence", "MIT");

    const secondTab = await new Player(await player.page.context().newPage()).open(
      player.page.url(),
    );
    await look("second-tab", secondTab);
    await secondTab.page.addInitScript(() => Reflect.deleteProperty(globalThis, "indexedDB"));
    await player.page.close();
    await secondTab.reload();
    await look("notice", secondTab);
    await secondTab.page.addInitScript(() => Reflect.deleteProperty(globalThis, "WebAssembly"));
    await secondTab.page.reload();
    await expect(secondTab.page.getByRole("alert")).toContainText("WebAssembly");
    await look("no-webassembly", secondTab);
  },

  async online({ player, friend, look }) {
    const scene = stager(player, look);
    await scene("online", "Play online");
    await player.screen.getByLabel("Your name").fill("Ada");
    await player.press("Back");
    const code = await player.createRoom("Navkakari", "10+5");
    await scene("online-waiting");
    const guest = await friend();
    await guest.open(new URL("?server=rooms.example.org&code=K7M3QX", player.page.url()).href);
    await look("online-stranger", guest);
    await guest.open(new URL(`r/${code}`, player.page.url()).href);
    await expect(guest.control("Take your seat")).toBeVisible();
    await look("online-invited", guest);
    // As long as a name can be.
    await guest.screen.getByLabel("Your name").fill("Muhammadu Abdulrahman Ɗa");
    await player.press("Back");
    await guest.press("Take your seat");
    await expect(player.notice).toContainText("it is your turn");
    await scene("online-news");
    await player.press("Play Dara", "Start");
    await scene("online-news-in-play");
    await player.press("Go to game");
    await guest.tap("b2");
    await look("online-queued", guest);
    await guest.press("Offer draw");
    await expect(player.control("Accept draw")).toBeVisible();
    await scene("online-offer");
  },
};

function stager(player: Player, look: Look) {
  return async (name: string, ...labels: string[]) => {
    await player.press(...labels);
    await look(name, player);
  };
}

/** The other languages in which a scene can be shown. Two have no running app to change it. */
export function translationsOf(scene: string) {
  return ["no-webassembly", "second-tab"].includes(scene) ? [] : ["de", "fr", "gu", "ha", "hi"];
}
