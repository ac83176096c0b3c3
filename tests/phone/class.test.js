import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { api, fingerOn, press, sees, shot, tokenOf, useWorld, visit } from "./world.js";

describe("a class", () => {
  useWorld();

  it("of forty is paired, paused, votes in teams and is exported", async () => {
    const teacher = await visit("/teacher", "", { viewport: { width: 1366, height: 768 } });
    const code = await teacher.locator("p.code").textContent();
    const phone = await visit(`/#c=${code.toLowerCase()}`, "=Zoë");
    await sees(phone, "You are in");
    const tokens = [];
    for (let number = 2; number <= 40; ++number) {
      tokens.push((await api("POST", "players", "", { name: `Pupil ${number}` })).token);
      await api("POST", `classes/${code}/join`, tokens.at(-1), {});
    }
    await sees(teacher, "Pupils: 40");
    await shot(teacher, "class-door");

    const beginRound = async (way) => {
      await press(teacher, "New round");
      await teacher.getByLabel("Game").first().selectOption("connect-four");
      await teacher.getByLabel("Who plays").selectOption(way);
      await teacher.getByText("Choose who plays whom").click();
      await teacher.getByRole("dialog").getByRole("button", { name: "=Zoë" }).click();
      await shot(teacher, "class-round");
      await press(teacher, "Begin");
    };
    const matchOfPhone = async () => (await api("GET", `classes/${code}`, await tokenOf(phone))).pupil.match;
    await beginRound("");
    await sees(phone, "Your turn");
    await teacher.locator(".table").nth(19).waitFor();
    const paired = await matchOfPhone();
    const finger = await fingerOn(phone, paired);
    await finger(3);
    await teacher.locator(".table [aria-current]").getByText("Pupil 2", { exact: true }).waitFor();
    await shot(teacher, "class-boards");
    await press(teacher, "Pause everyone");
    await sees(phone, "The teacher has paused the class");
    await assert.rejects(api("POST", `matches/${paired}/resume`, tokens[0], {}), /teacher has paused/);
    await assert.rejects(api("POST", `classes/${code}/pause`, tokens[0], { paused: false }), /Only the teacher/);
    await press(teacher, "Let everyone go on");
    await sees(phone, "Pupil 2 to move");
    await api("POST", `matches/${paired}/resign`, tokens[0], {});
    await sees(phone, "You have won");

    await beginRound("teams");
    await sees(phone, "Vote for your team's move");
    const common = await matchOfPhone();
    await finger(0);
    await sees(phone, "1 of 20 have voted");
    await sees(phone, "You voted for 1");
    await sees(teacher, "Team 1: =Zoë, Pupil 3,");
    for (const token of [tokens[1], tokens[3]])
      await api("POST", `matches/${common}/moves`, token, { move: "5", ply: 0 });
    await sees(phone, "5 (2), 1 (1)");
    assert.equal((await api("GET", `matches/${common}`, tokens[0])).votes.moves, undefined);
    await shot(phone, "class-vote");
    await sees(teacher, "3 of 20 have voted");
    await press(teacher, "Project");
    await sees(teacher, "Back to the class");
    await shot(teacher, "class-projected");
    await press(teacher, "Count the votes now");
    await sees(phone, "Team 2 to move");
    await press(teacher, "Back to the class");
    for (let pupil = 0; pupil < 39; pupil += 2)
      await api("POST", `matches/${common}/moves`, tokens[pupil], { move: "2", ply: 1 });
    assert.deepEqual((await api("GET", `matches/${common}`, tokens[0])).history, ["5", "2"]);

    await teacher.reload();
    await teacher.getByText("Earlier rounds").click();
    await press(teacher, "1. =Zoë, Pupil 2");
    assert.ok((await teacher.getByRole("dialog").getByRole("textbox").inputValue()).endsWith(`#m=${paired}`));
    await press(teacher, "Close");
    const download = teacher.waitForEvent("download");
    await press(teacher, "Export results");
    const rows = readFileSync(await (await download).path(), "utf8")
      .trimEnd()
      .split("\r\n");
    assert.equal(rows.length, 81);
    assert.equal(rows[0], "\uFEFFround,table,game,pupil,seat,against,result,moves,ending");
    assert.equal(rows[1], `1,1,"Connect Four","'=Zoë","Red","Pupil 2","win",1,"Yellow has resigned."`);
    assert.match(rows[3], /"unfinished",0,"The teacher has ended this round."$/);
  });
});
