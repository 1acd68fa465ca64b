// Writes a picture of every screen to screenshots/, for each size, theme and language that is
// given.
//
// Usage: npm run screenshots -- 390x844-light-en 1280x800-dark-fr
import { closeAll, closeProfiles, visit } from "./chromium.ts";
import { tour } from "./tour.ts";

try {
  for (const variant of process.argv.slice(2)) {
    const [width, height, theme, locale] = variant.split(/[x-]/);
    const viewport = { width: Number(width), height: Number(height) };
    const page = await visit({
      viewport,
      locale,
      colorScheme: theme === "dark" ? "dark" : "light",
    });
    await tour(page, async (name) => {
      await page.screenshot({ path: `screenshots/${variant}-${name}.png` });
    });
    await closeProfiles();
  }
} finally {
  await closeAll();
}
