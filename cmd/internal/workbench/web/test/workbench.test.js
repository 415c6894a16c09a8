// What a student does with the page, in Chromium, through both builds.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, afterEach, before, beforeEach, describe, it } from "node:test";
import { hosts, launch } from "./hosts.js";

const counter = `problem "Counter"
const Top = 3
state n: 0..Top = 0
operator Up {
  require n < Top "it is at the top"
  next n = n + 1
}
operator Down {
  require n > 0 "it is at the bottom"
  next n = n - 1
}
goal n == Top
`;
const endless =
  "state n: int = 0\noperator Up { next n = n + 2 }\noperator Down { next n = n - 2 }\ngoal n == 1\nsearch ids\n";

let page;

const checked = () => page.waitForSelector("#problems[aria-busy=false]");
const shows = (selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();
const texts = (selector) => page.locator(selector).allTextContents();
const editorText = async () => (await texts(".cm-line")).join("\n");
const nodes = () => page.locator("#picture .node.shown").count();

async function write(text) {
  await page.focus(".cm-content");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
  await checked();
}

async function openExample(name) {
  await page.click("#examples");
  await page.click(`.card[value="${name}.fringe"]`);
  await checked();
}

async function step(...keys) {
  if (!(await page.isVisible("#stepper"))) await page.click("#tab-step");
  await page.waitForSelector("#stepper");
  for (const key of keys) await page.keyboard.press(key);
}

async function shareLink() {
  await page.click("#share");
  const link = await page.inputValue("#link");
  await page.click("#close-dialog");
  return link;
}

const journeys = {
  async "marks a mistake after Chinese and emoji, and solves once it is mended"() {
    await write(counter.replace("goal n == Top", 'forbid "数😀" == "" or n > Tpo\ngoal n == Top'));
    assert.deepEqual(await texts(".cm-lintRange-error"), ["Tpo"]);
    await shows("#problems", "did you mean Top?");
    await page.click("#problems .place");
    await page.keyboard.type("Top");
    await page.waitForSelector(".cm-lintRange-error", { state: "detached" });
    await page.keyboard.press("ControlOrMeta+Enter");
    await shows("#result .headline", "Counter: solved in 3 moves, the fewest possible");
  },

  async "completes and formats"() {
    await write("state  height:0..3=0\ngoal ");
    await page.keyboard.type("heig");
    await shows(".cm-tooltip-autocomplete", "height");
    await page.click(".cm-tooltip-autocomplete li");
    await page.keyboard.type("==3");
    await page.click("#format");
    await shows(".cm-line", "goal height == 3");
    assert.equal(await editorText(), "state height: 0..3 = 0\ngoal height == 3\n");
  },

  async "leaves an input method to compose"() {
    await write("state ");
    const input = await page.context().newCDPSession(page);
    for (const text of ["shu", "shu'ma"]) {
      await input.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
      await page.waitForTimeout(400); // long enough for a check to be due
    }
    await input.send("Input.insertText", { text: "数码" });
    assert.equal(await editorText(), "state 数码");
  },

  async "sets a constant and a strategy"() {
    await write(counter);
    await page.click("#toggle-options");
    await page.fill("#constants input", "5");
    await page.selectOption("#strategy", "dfs");
    await page.fill("#option-depth", "4");
    await page.click("#solve");
    await shows("#result .headline", "cut off: no solution was found within depth 4");
  },

  async "steps both ways"() {
    await step("ArrowRight", "ArrowRight");
    assert.deepEqual(await texts("#open-list .chip"), ["S2", "S3", "S4", "S5", "S6", "S7"]);
    assert.deepEqual(await texts("#closed-list .chip"), ["S0", "S1"]);
    assert.equal(await nodes(), 8);
    await step("ArrowLeft");
    assert.deepEqual(await texts("#open-list .chip"), ["S1", "S2", "S3"]);
    assert.equal(await nodes(), 4);
    await page.click('#picture .node.shown[data-node="1"]');
    await shows("#node", "MOVE(A, Table) → S1");
    await page.fill("#slider", "6");
    await shows("#happened", "solved in 3 moves");
  },

  async "steps through an AND/OR graph and a game"() {
    await openExample("ao-star");
    await step("ArrowRight");
    assert.equal(await nodes(), 4);
    await openExample("exam-tree");
    await step("ArrowRight");
    await shows('#picture .node.shown[data-node="0"]', "▲ ?");
    await step("End");
    await shows('#picture .node.shown[data-node="0"]', "▲ 3");
  },

  async "plays, says why not, and replays"() {
    await write(counter);
    await page.click("#tab-play");
    await shows(".refusal", "it is at the bottom");
    await page.click(".refusal .place");
    assert.equal(await page.evaluate(() => String(getSelection())), "n > 0");
    await page.click('.choice[value="Up"]');
    await shows("#position", "After 1 move");
    await page.click("#solve");
    await page.click("#replay");
    await shows("#position", "The start");
    await page.keyboard.press("End");
    await shows("#position", "A goal, after 3 moves");
  },

  async "stops an endless search, and checks the text meanwhile"() {
    await write(endless);
    await page.click("#solve");
    await shows("#progress", /[1-9][\d,]* states/);
    await write(`${endless}goal`);
    await page.waitForSelector(".diagnostic.error");
    await page.click("#stop");
    await shows("#result", "Nothing was proved");
    await write(counter);
    await page.click("#solve");
    await shows("#result .headline", "solved");
  },

  async "compares and grades"() {
    await openExample("jugs");
    await page.click("#tab-compare");
    await page.fill("#searches", "bfs，dfs(depth: 2)");
    await page.click("#run-compare");
    await shows("#comparison", /bfssolved6.*dfs\(depth: 2\)cut off/);
    await write((await editorText()).replace("Wanted = 2", "Wanted = 1"));
    await page.click("#tab-grade");
    await page.selectOption("#reference", "jugs.fringe");
    await page.click("#run-grade");
    await shows("#verdict", "Differs from the reference");
  },

  async "keeps the text through a reload, an example and a link"() {
    const link = await shareLink();
    await write(counter);
    await page.reload();
    await page.waitForSelector("body.ready");
    assert.equal(await editorText(), counter);
    for (const leave of [() => openExample("jugs"), () => page.goto(link)]) {
      await leave();
      await page.click("#go-back");
      assert.equal(await editorText(), counter);
    }
  },

  async "opens a link in another browser, unless it was cut short"() {
    await write(`# 八数码 😀\n${counter}`);
    const link = await shareLink();
    await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
    await page.goto(link.slice(0, -8));
    await shows(".notice.error", "this link is damaged");
    await page.goto(link);
    await shows(".cm-line", "八数码");
    assert.equal(await editorText(), `# 八数码 😀\n${counter}`);
  },

  async "opens a file from Notepad, and downloads the table"() {
    const upload = (buffer) =>
      page.setInputFiles("#open-file", { name: "作业.fringe", mimeType: "text/plain", buffer });
    await upload(Buffer.from([0x23, 0xca, 0xfd]));
    await shows(".notice.error", "save it as UTF-8");
    await upload(Buffer.from(`\ufeff${counter.replaceAll("\n", "\r\n")}`, "utf16le"));
    await shows(".cm-line", "Counter");
    await page.click("#solve");
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download-csv")]);
    assert.match(await readFile(await download.path(), "utf8"), /Step,Node,.*OPEN,CLOSED/);
  },

  async "shows HTML as text"() {
    const html = "<img src=x onerror=alert(1)></svg><b id=bold>&amp;";
    await page.fill("#name", html);
    await write(`${counter.replace(/"[^"]*"/g, `"${html}"`)}show "${html}"\n`);
    await page.click("#solve");
    await shows("#result .headline", html);
    await step("End");
    await shows("#picture .node.shown", "<img");
    await page.click("#tab-play");
    await shows(".refusal", html);
    await page.click("#drafts");
    await shows(".draft", html);
    assert.equal(await page.locator("#bold, [onerror]").count(), 0);
  },
};

for (const [name, start] of Object.entries(hosts)) {
  describe(name, () => {
    let host;
    let browser;
    let faults;
    before(async () => {
      host = await start();
      browser = await launch();
    });
    beforeEach(async () => {
      faults = [];
      page = await browser.newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("request", (request) => request.url().includes(host.url) || faults.push(`fetched ${request.url()}`));
      await page.goto(host.url);
      await page.waitForSelector("body.ready");
      await checked();
    });
    afterEach(() => page.close());
    after(async () => {
      await browser?.close();
      host?.stop();
    });
    for (const [title, journey] of Object.entries(journeys)) {
      it(title, async () => {
        await journey();
        assert.deepEqual(faults, []);
      });
    }
  });
}
