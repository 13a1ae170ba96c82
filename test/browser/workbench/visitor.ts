import { execFileSync } from 'node:child_process';
import axe from 'axe-core';
import { expect } from 'vitest';
import { createSignInCode, signInLink } from '../../../src/platform/tokens/sign-in.ts';

const PATIENCE = 60_000;

export const buildWorkbench = () => execFileSync(process.execPath, ['scripts/build-workbench.mjs']);

/** Someone who has opened a sign-in link in a browser of their own. */
export async function visit(browser, server, role = 'ADMIN') {
  const context = await browser.newContext({ viewport: { width: 1360, height: 860 }, locale: 'en-GB' });
  context.setDefaultTimeout(PATIENCE);
  const page = await context.newPage();

  /** Console errors, which include breaches of the security policy, and requests to other hosts. */
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on(
    'request',
    (request) => /^https?:/.test(request.url()) && !request.url().startsWith(server.url) && errors.push(request.url()),
  );

  const link = signInLink(
    server.url,
    await createSignInCode(server.app, { name: `Ada the ${role.toLowerCase()}`, role }),
  );
  await page.goto(link);
  await page.getByRole('button', { name: 'Sign out' }).waitFor();

  const settled = () =>
    page.waitForFunction(() => document.querySelector('h1') && !document.querySelector('.loading, [aria-busy=true]'));
  return {
    page,
    link,
    errors,
    sees: (text: string | RegExp) => page.getByText(text).filter({ visible: true }).first().waitFor(),
    press: (name: string) => page.getByRole('button', { name, exact: true }).last().click(),
    /** Presses a dialog's button once the dialog shows what that would do. */
    async confirm(name: string) {
      await page.locator('dialog input[name=basis]').waitFor({ state: 'attached' });
      await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
    },
    follow: (name: string | RegExp) => page.getByRole('link', { name }).first().click(),
    buttons: () => page.getByRole('button').allTextContents(),
    /** Drags real files and folders in from outside the browser, and lets go over the drop zone. */
    async drop(...files: string[]) {
      const { x, y } = await page.locator('.drop').boundingBox();
      const session = await context.newCDPSession(page);
      const data = { items: [], files, dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop']) {
        await session.send('Input.dispatchDragEvent', { type, x: x + 20, y: y + 20, data });
      }
    },
    async open(path: string) {
      await page.goto(server.url + path);
      await settled();
    },
    /** Fails on a serious or critical finding of axe, on a view that could not be shown, and on any console error so far. */
    async audit() {
      await settled();
      if (!(await page.evaluate('window.axe !== undefined'))) await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'], preload: false }));
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect(serious.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await page.textContent('main')).not.toContain('This could not be shown');
      expect(errors).toEqual([]);
    },
  };
}
