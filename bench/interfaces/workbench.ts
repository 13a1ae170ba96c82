import { launchChromium } from '../../test/browser/chromium.ts';
import type { Studio } from './studio.ts';

/** Loads each page afresh, and waits until it has its data and has been painted. */
async function timePages(studio: Studio, pages: Record<string, string>): Promise<void> {
  const browser = await launchChromium();
  try {
    const session = await browser.newBrowserCDPSession();
    const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
    page.setDefaultTimeout(600_000);
    await page.goto(/http\S+/.exec(await studio.run('token', 'link'))[0]);
    await page.getByRole('button', { name: 'Sign out' }).waitFor();
    const { read } = studio.stopwatch('workbench', async () => {
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      return processInfo.reduce((sum, { type, cpuTime }) => sum + (type === 'browser' ? 0 : cpuTime * 1000), 0);
    });
    for (const [feature, path] of Object.entries(pages)) {
      await read(feature, async () => {
        await page.goto(studio.url + path);
        await page.waitForFunction(
          () => document.querySelector('h1') && !document.querySelector('.loading, [aria-busy=true]'),
        );
        await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
      });
      const problem = await page.locator('main [role=alert]').allTextContents();
      if (problem.length > 0) throw new Error(`${path}: ${problem}`);
    }
  } finally {
    await browser.close();
  }
}

const idOf = (scoped: string): string => encodeURIComponent(scoped);

export async function reviewDraft(studio: Studio): Promise<void> {
  const { approvals } = await studio.ask('{ approvals(status: PENDING, first: 1) { nodes { season { id } } } }');
  const id = idOf(approvals.nodes[0].season.id);
  await timePages(studio, {
    settings: '/settings',
    lore: '/lore',
    glossary: '/glossary',
    "a draft's story": `/seasons/${id}/story`,
    "a draft's cast": `/seasons/${id}/cast`,
    "a draft's dialogue": `/seasons/${id}/dialogue`,
    "a draft's conversations": `/seasons/${id}/conversations`,
    'playing a draft': `/play/${id}`,
  });
}

export async function readSeason(studio: Studio): Promise<void> {
  const { liveSeason } = await studio.ask('{ liveSeason { id } }');
  await timePages(studio, {
    home: '/',
    'the live cast': `/seasons/${idOf(liveSeason.id)}/cast`,
    'playing the live week': `/play/${idOf(liveSeason.id)}`,
    relationships: '/world',
    weeks: '/weeks',
    'one week': '/weeks/2',
    director: '/director',
    'the quest funnel': '/analysis/quests',
    'NPCs met': '/analysis/npcs',
    'votes and conversations': '/analysis/choices',
    'rising tension': '/analysis/tension',
    translation: '/translation',
  });
}
