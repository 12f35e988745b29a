// Making an open table in the editor, and playing what it makes.
import { audit } from "./support/audit";
import { chooseFile, Editor, pictureOf } from "./support/editor";
import { expect, PHONE, test } from "./support/fixtures";

const SHEET = "Side,Kind,Name,X,Y,Men,Morale (private)\nGreen,Scouts,Rangers,44,18,30,7\nRed,Artillery,Battery,,,4,8\n";

const corner = (x, y) => ({ x, y });

test("three sides play on a table from the editor, with a picture, allies and an umpire", async ({
  server,
  newPerson,
}) => {
  const [umpire, red, blue, green] = await Promise.all([newPerson(), newPerson(), newPerson(), newPerson(PHONE)]);
  const editor = await Editor.begin(umpire, server, "Start blank", "An open table");
  await editor.isReady();

  await test.step("walls keep to the grid, and a door makes its own gap", async () => {
    await editor.field("Grid").selectOption("Squares");
    await editor.field("Across one cell, in inches").fill("2");
    await editor.field("Give distances to a map’s scale").check();
    await umpire.open("Ground");
    await umpire.press("Room");
    await editor.stroke([
      [6.2, 12.1],
      [10, 16],
      [15.7, 20.2],
    ]);
    await editor.draw("Door", [
      [10.1, 20.1],
      [12.1, 19.9],
    ]);
    await editor.draw("Woods", [
      [32, 10],
      [40, 10],
      [40, 15],
      [32, 15],
    ]);
    await editor.isReady();
    expect((await editor.downloaded()).terrain.slice(0, 3)).toEqual([
      {
        kind: "wall",
        line: [
          [6, 12],
          [16, 12],
          [16, 20],
          [12, 20],
        ],
      },
      {
        kind: "wall",
        line: [
          [10, 20],
          [6, 20],
          [6, 12],
        ],
      },
      {
        kind: "door",
        line: [
          [10, 20],
          [12, 20],
        ],
      },
    ]);
  });

  await test.step("pieces come from the palette and from a spreadsheet", async () => {
    await umpire.open("Forces");
    await editor.field("Alliance").fill("North");
    await editor.draw("Commander", [[24, 29]]);
    await editor.picked.getByLabel("Name").fill("Marshal");
    await chooseFile(umpire, "Upload a picture", "marshal.png", await pictureOf(umpire, 300, 200));
    await expect(umpire.piece("Marshal").locator("image")).toHaveCount(1);
    await umpire.press("Add a number");
    await audit(umpire);
    await umpire.press("Close");
    await chooseFile(umpire, "Import pieces", "pieces.csv", SHEET);
    await expect(umpire.page.getByText("Added 2 pieces. New sides: Green.")).toBeVisible();
    await umpire.page.getByRole("button", { name: /^Green 1 piece/ }).click();
    await editor.field("Alliance").fill("North");
    await umpire.open("Spotting");
    await editor.field("Infantry: Sees").fill("26");
    await editor.isReady();
    await audit(umpire);
    expect((await editor.downloaded()).rules).toEqual({ kinds: { infantry: { sees: 26 } } });
  });

  await editor.play();
  await umpire.page.getByRole("radio", { name: /I will umpire/ }).check();
  await umpire.page.getByLabel("Your name").fill("Ruth");
  await umpire.press("Start the game");
  for (const [name, person] of Object.entries({ Red: red, Blue: blue, Green: green })) {
    await person.accept(await umpire.page.getByLabel(`Invitation for ${name}`).inputValue(), `${name}’s player`);
  }
  await red.press("Place Battery");
  await red.click([10, 33]);
  await red.expectAt(red.piece("Battery"), [10, 33]);
  for (const person of [red, blue, green]) {
    await person.press("Ready");
  }
  await red.isAsked("move");

  await test.step("only those who identify a piece get its picture", async () => {
    await expect(green.piece("Marshal").locator("image")).toHaveCount(1);
    await expect(blue.piece("Commander")).toHaveClass(/tag-unidentified/);
    await expect(blue.page.locator(".piece image")).toHaveCount(0);
  });

  await test.step("the ruler gives the map's scale, and chat starts with allies", async () => {
    await red.press("Measure a distance");
    await red.click([20, 20]);
    await red.click([28, 20]);
    await expect(red.page.getByRole("region", { name: "Ruler" })).toContainText("200 m east");
    await red.press("Back to the game");
    await red.open("Chat");
    await red.page.getByLabel("Say to your allies").fill("Hold the wood");
    await red.press("Send");
    await Promise.all([green.open("Chat"), blue.open("Chat")]);
    await expect(green.page.getByRole("tabpanel")).toContainText("Hold the woodallies only");
    await audit(green);
  });

  await test.step("a private note gets its reply, and an unannounced act needs no reason", async () => {
    await blue.press("Write to the umpire…");
    await blue.page.getByRole("dialog").getByRole("textbox").fill("Is the ford deep?");
    await blue.press("Send it");
    const written = umpire.page.getByRole("region", { name: "Written to you" });
    await expect(written).toContainText("Is the ford deep?");
    await audit(umpire);
    await umpire.press("Reply to Blue");
    await umpire.page.getByLabel("Your message").fill("Waist high");
    await umpire.press("Send it");
    await expect(blue.page.getByRole("region", { name: "From the umpire" })).toContainText("Waist high");
    await expect(written).toHaveCount(0);
    await umpire.drag(umpire.piece("Battery"), [14, 30]);
    await expect(umpire.page.getByLabel(/Your reason/)).not.toHaveAttribute("required");
    await umpire.press("Do it");
    await red.expectAt(red.piece("Battery"), [14, 30]);
    await red.open("Log");
    await expect(red.log).not.toContainText(/ford|Waist/);
    await expect(blue.page.getByRole("tabpanel")).not.toContainText("Hold the wood");
  });

  await test.step("an alliance wins together, and the replay has the picture", async () => {
    await blue.press("Game");
    await blue.press("Resign…");
    await blue.press("Yes, resign");
    await expect(green.page.getByRole("dialog", { name: "Victory", exact: true })).toBeVisible();
    await expect(umpire.page.getByRole("dialog", { name: "Victory to Red and Green" })).toBeVisible();
    await blue.page.getByRole("link", { name: /replay/i }).click();
    const pane = (name) => blue.page.getByRole("application", { name });
    await expect(pane("As it really was").locator(".piece image")).toHaveCount(1);
    await expect(pane("As Blue saw it").locator(".piece image")).toHaveCount(0);
  });
});

test("a cropped Universal VTT map opens with its picture, and a broken one is refused", async ({
  server,
  newPerson,
}) => {
  const person = await newPerson();
  await person.page.goto(`${server.url}/editor`);
  await person.page.getByRole("radio", { name: "An open table" }).check();
  const map = JSON.stringify({
    resolution: { map_origin: corner(10, 5), map_size: corner(16, 12), pixels_per_grid: 20 },
    line_of_sight: [[corner(12, 7), corner(20, 7), corner(20, 11)]],
    portals: [{ bounds: [corner(20, 11), corner(20, 12)], closed: true }],
    image: (await pictureOf(person, 320, 240)).toString("base64"),
  });
  await chooseFile(person, "Import a Universal VTT map", "Old_inn.dd2vtt", map.slice(0, -9));
  await expect(person.page.getByRole("alert")).toContainText("is not a whole Universal VTT map");
  await chooseFile(person, "Import a Universal VTT map", "Old_inn.dd2vtt", map);
  const editor = new Editor(person);
  await editor.isReady();
  await expect(person.page.locator(".picture img")).toBeVisible();
  await editor.field("Units").selectOption("centimetres");
  await editor.field("Grid").selectOption("Hexagons");
  await editor.isReady();
  expect(await editor.downloaded()).toMatchObject({
    title: "Old inn",
    grid: { kind: "hex", size: 2.54 },
    terrain: [
      {
        kind: "wall",
        line: [
          [5.08, 5.08],
          [25.4, 5.08],
          [25.4, 15.24],
        ],
      },
      {
        kind: "door",
        line: [
          [25.4, 15.24],
          [25.4, 17.78],
        ],
      },
    ],
  });
});
