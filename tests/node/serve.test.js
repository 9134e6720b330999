import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../../www/scripts/serve.js";

// This is below the range that systems hand out at random, so other tests' servers never come here.
const WANTED = 18_080;

test("when a port is taken, every start gets the same free port after it", async (context) => {
  const start = async (name) => {
    const server = await serve((_request, response) => response.end(name), WANTED);
    context.after(server.close);
    return server;
  };
  const first = await start("first");
  const second = await start("second");
  assert.ok(first.port < second.port);
  second.close();
  const third = await start("third");
  assert.equal(third.port, second.port);
  assert.equal(await (await fetch(third.url)).text(), "third");
});
