import { expect, onTestFinished, test } from 'vitest';
import { startTestServer } from '../../support/app.ts';
import { startModelServer } from '../../support/model-server.ts';
import { exampleBrief, importExample } from '../../support/world.ts';
import { launchChromium } from '../chromium.ts';
import { buildWorkbench, visit } from './visitor.ts';

test('while a model writes, the page counts its tokens, and the run can be stopped', async () => {
  buildWorkbench();
  const model = await startModelServer({ delayMs: 1500 });
  const [browser, server] = await Promise.all([launchChromium(), startTestServer({ env: model.env })]);
  onTestFinished(() => Promise.all([browser.close(), server.close()]).finally(model.close));
  await importExample(server.app);

  const { page, sees, press, audit } = await visit(browser, server);
  const brief = { name: 'brief.json', mimeType: 'application/json', buffer: Buffer.from(exampleBrief()) };
  await page.getByLabel('Drop a brief').setInputFiles(brief);
  await sees(`Written by ${server.app.settings.model}`);
  await page
    .locator('.job')
    .getByText(/[1-9][\d,]* tokens/)
    .waitFor();

  await press('Stop');
  await sees('Generating stopped');
  await audit();
  expect((await server.app.query('{ approvals { nodes { id } } }')).approvals.nodes).toEqual([]);
}, 240_000);
