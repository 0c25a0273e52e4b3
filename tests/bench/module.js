// module.js SIMD SCALAR: the two modules take turns at the same frames, which must be equal.
import assert from "node:assert/strict";
import fs from "node:fs";
import { Notch } from "../../platform/web/notch.js";

const state = fs.readFileSync("fixtures/board.json", "utf8");
const rows = [];
for (const design of ["default", "lively"])
  for (const scale of [1, 2, 4])
    for (const whole of [true, false]) {
      const sides = [];
      for (const file of process.argv.slice(2)) {
        const notch = await Notch.create({ wasm: fs.readFileSync(file), design, scale });
        notch.sendState(0, state);
        notch.sendEvent(0, { open: true });
        const { width, height } = notch.measure(1000);
        sides.push({ notch, width, height, time: 3000, best: Infinity });
      }
      for (let batch = 0; batch < 15; batch++)
        for (const side of sides) {
          const began = process.cpuUsage();
          // Another place for the picture has all of it drawn.
          for (let frame = 0; frame < 30; frame++)
            side.notch.draw((side.time += 50 / 3), { ...side, x: whole ? frame % 2 : 0 });
          const { user, system } = process.cpuUsage(began);
          side.best = Math.min(side.best, (user + system) / 30);
        }
      const [simd, scalar] = sides.map((side) => side.notch.draw(side.time, { hash: true }).hash);
      assert.equal(simd, scalar);
      const [{ best: fast }, { best: slow }] = sides;
      const redraw = whole ? "whole" : "damage";
      rows.push({ design, scale, redraw, simd: fast, scalar: slow, ratio: slow / fast });
    }
console.log(JSON.stringify(rows));
