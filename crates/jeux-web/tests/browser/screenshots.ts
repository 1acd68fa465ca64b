// Writes a picture of every screen to screenshots/. Usage: npm run screenshots -- 390x844-light-en ...
import { tour } from "./tour.ts";
import { closeAll, closeProfiles, visit } from "./visitor.ts";

try {
  for (const look of process.argv.slice(2)) {
    const [width, height, scheme, locale] = look.split(/[x-]/);
    const viewport = { width: Number(width), height: Number(height) };
    const page = await visit({
      viewport,
      locale,
      colorScheme: scheme === "dark" ? "dark" : "light",
    });
    await tour(
      page,
      async (name) => void (await page.screenshot({ path: `screenshots/${look}-${name}.png` })),
    );
    await closeProfiles();
  }
} finally {
  await closeAll();
}
