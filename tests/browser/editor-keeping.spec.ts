// Nothing that is made or typed in the editor is lost without a question or an undo.
import { auditStructure } from "./support/audit";
import { Editor, pictureOf, stockFile } from "./support/editor";
import { expect, test } from "./support/fixtures";

/** Fills the browser's storage as the first release did: each file with no history, and its picture apart. */
async function storeAsFirstRelease(person, server, files) {
  await person.page.goto(`${server.url}/editor`);
  await expect(person.page.getByRole("button", { name: /Puketutu/ })).toBeVisible();
  await person.page.evaluate(async (all) => {
    const opening = indexedDB.open("kohu");
    await new Promise((done) => opening.addEventListener("success", done));
    const transaction = opening.result.transaction(["scenarios", "pictures"], "readwrite");
    for (const [index, { underlay, ...file }] of all.entries()) {
      const stored = underlay ? { ...file, underlay: { ...underlay, image: "" } } : file;
      transaction.objectStore("scenarios").put({ id: `old${index}`, changed: 1e12 - index, file: stored });
      transaction.objectStore("pictures").put(underlay?.image, `old${index}`);
    }
    await new Promise((done) => transaction.addEventListener("complete", done));
  }, files);
  await person.page.reload();
  await person.sees(person.button(`Delete: ${files[0].title}`));
}

async function withPicture(person, title) {
  const image = `data:image/png;base64,${(await pictureOf(person, 60, 40)).toString("base64")}`;
  return { ...stockFile("tapapa"), title, underlay: { image } };
}

test("a double click deletes one scenario, which can be put back after a reload", async ({ server, newPerson }) => {
  const person = await newPerson();
  const { page } = person;
  const first = await withPicture(person, "First");
  await storeAsFirstRelease(person, server, [first, ...["Second", "Third"].map((title) => ({ ...first, title }))]);
  const deleted = page.getByRole("region", { name: "Deleted" }).getByRole("link");
  await person.button("Delete: First").dblclick({ delay: 90 });
  await expect(deleted).toHaveText(["First"]);
  await page.reload();
  await expect(deleted).toHaveText(["First"]);
  await auditStructure(person);
  await person.press("Put it back: First");
  await expect(deleted).toHaveCount(0);
  expect(JSON.parse(await new Editor(person).bytesFrom("Download: First"))).toEqual(first);

  await person.press("Delete: Third");
  await expect(deleted).toHaveText(["Third"]);
  await page.clock.setFixedTime(Date.now() + 31 * 24 * 3600 * 1000);
  await page.reload();
  await expect(page.locator(".shelf a")).toHaveText(["First", "Second"]);
});

test("a tab is told that its scenario was erased, and saves it whole again", async ({ server, newPerson }) => {
  const person = await newPerson();
  const file = await withPicture(person, "Ours");
  await storeAsFirstRelease(person, server, [file]);
  const tab = await person.newTab();
  const editor = new Editor(tab);
  await tab.page.goto(`${server.url}/editor#old0`);
  await editor.field("Title").fill("Ours still");
  await expect(tab.page.locator(".storage")).toHaveText("Saved in this browser");

  await person.press("Delete: Ours");
  await expect(tab.page.getByRole("alert")).toContainText("has been deleted");
  await person.press("Erase: Ours still");
  await person.press("Erase it");
  await expect(person.page.locator(".shelf li")).toHaveCount(0);
  await editor.field("Title").fill("Ours again");
  await expect(tab.page.locator(".storage")).toHaveText("Saved in this browser");
  await tab.page.reload();
  expect(await editor.downloaded()).toMatchObject({ title: "Ours again", underlay: file.underlay });

  await tab.press("Remove it");
  await expect(tab.page.locator(".storage")).toHaveText("Saved in this browser");
  await tab.page.reload();
  await tab.press("Undo");
  expect((await editor.downloaded()).underlay, "undone after a reload").toEqual(file.underlay);
});

test("a value passed on the way destroys nothing, and a refused one says so", async ({ server, newPerson }) => {
  const person = await newPerson();
  const { page } = person;
  const editor = await Editor.begin(person, server);
  const type = async (label, text) => {
    await editor.field(label).selectText();
    await page.keyboard.type(text);
  };
  const blank = await editor.downloaded();
  await type("Width", "0");
  await expect(editor.field("Width")).toHaveAccessibleDescription(
    "It must be a number from 12 to 240, so it is still 72.",
  );
  await editor.keys("Tab");
  await expect(editor.field("Width")).toHaveValue("72");
  await type("Width", "1300");
  expect(await editor.downloaded()).toEqual(blank);

  await person.open("Forces");
  await editor.unfold("Company");
  await editor.draw("Stand it on the map", [[36, 44]]);
  await person.press("Close");
  const placed = await editor.downloaded();
  await type("Stands", "10");
  await expect(editor.field("Stands")).toHaveAccessibleDescription(/from 1 to 8, so it is still 4/);
  expect(await editor.downloaded()).toEqual(placed);
  await editor.field("Type").focus();
  await editor.keys("End", ...Array(5).fill("ArrowUp"));
  expect((await editor.downloaded()).sides[0].units[1], "by way of General").toMatchObject({
    type: "gun",
    stands: placed.sides[0].units[1].stands,
  });

  await person.button("Delete").dblclick({ delay: 90 });
  await person.open("Terms");
  await type("British: secret limit", "3");
  expect((await editor.downloaded()).sides[0]).toMatchObject({
    breaks_at: 3,
    units: [{ name: "General" }, { name: "Rangers" }],
  });
});

test("tethered horses and drawn ground outlast a change of mind", async ({ server, newPerson }) => {
  const person = await newPerson();
  const file = { ...stockFile("tapapa"), terrain: [{ kind: "bush", at: [30, 20] }] };
  file.sides[0].horses = [
    [5, 5],
    [7, 5],
  ];
  const editor = await Editor.open(person, server, file);
  await person.open("Ground");
  await editor.field("They lay out the terrain").check();
  await editor.field("They lay out the terrain").uncheck();
  await person.open("Forces");
  await editor.field("Horses").fill("3");
  const { terrain, sides } = await editor.downloaded();
  expect(terrain).toEqual(file.terrain);
  expect(sides[0].horses).toEqual([...file.sides[0].horses, [7, 6.2]]);
});

test("a shape that is given up can be undone, and one that is left is kept", async ({ server, newPerson }) => {
  const person = await newPerson();
  const editor = await Editor.begin(person, server);
  await person.open("Ground");
  await person.press("Bush");
  for (const corner of [10, 20, 30]) {
    await person.click([corner, corner === 20 ? 20 : 10]);
  }
  await editor.keys("Escape", "Escape");
  await person.press("Undo");
  await person.page.getByRole("link", { name: "‹ Scenarios" }).click();
  const { terrain } = JSON.parse(await editor.bytesFrom("Download: New battle"));
  expect(terrain).toMatchObject([{ kind: "bush", outline: { length: 3 } }]);
});

test("undo and redo outlast a reload, and a full storage gives up the history before the file", async ({
  server,
  newPerson,
}) => {
  const person = await newPerson();
  const { page } = person;
  const editor = await Editor.begin(person, server);
  const reload = async () => {
    await expect(page.locator(".storage")).toHaveText("Saved in this browser");
    await page.reload();
  };
  await person.press("4 × 3 ft");
  await person.press("8 × 6 ft");
  await person.press("Undo");
  await reload();
  await person.press("Redo");
  await expect(editor.field("Width")).toHaveValue("96");
  await reload();
  await person.press("Undo");
  await person.press("Undo");
  await expect(editor.field("Width")).toHaveValue("72");

  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (item, key) {
      if (item?.past?.length > 0) {
        throw new DOMException("Full", "QuotaExceededError");
      }
      return put.call(this, item, key);
    };
  });
  await editor.field("Title").fill("Kept");
  await reload();
  await expect(editor.field("Title")).toHaveValue("Kept");
  await expect(person.button("Undo")).toBeDisabled();
});
