import { faultsOfScreen } from './geometry.ts';

/** Runs in the page. */
async function visitEachTab(look) {
  const faults = look();
  const tabs = [...document.querySelectorAll('.frame-head [role=tab], .book nav button, .settings [role=tab]')];
  for (const [index, tab] of tabs.entries()) {
    tab.click();
    // One render for the tab, and one for a grid that has measured itself.
    for (let i = 0; i < 2; i++) await new Promise((resolve) => setTimeout(resolve));
    faults.push(...look().map((fault) => `${tab.textContent}: ${fault}`));
    const inner = [...document.querySelectorAll('.settings [role=tab]')].filter((each) => !tabs.includes(each));
    tabs.splice(index + 1, 0, ...inner);
  }
  return faults;
}

/** The faults of layout in the open screen and in each of its tabs and pages, and any more that `findMore` finds in the page. */
export function tourTabs(page, size, findMore = () => []) {
  return page.evaluate(
    `(${visitEachTab})(() => [...(${faultsOfScreen})(${JSON.stringify(size)}), ...(${findMore})()])`,
  );
}
