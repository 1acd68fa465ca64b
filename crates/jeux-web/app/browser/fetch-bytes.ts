// Fetches one file of the site.

/** Returns the contents of a file. An error page is a failure, as a lost network is. */
export async function fetchBytes(name: string): Promise<ArrayBuffer> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} did not load: ${response.status}`);
  return response.arrayBuffer();
}
