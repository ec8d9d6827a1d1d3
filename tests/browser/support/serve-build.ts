import { serveBuild } from '../../../tools/site.ts';

export default async function serveForTests() {
  const site = await serveBuild();
  process.env.SITE_ADDRESS = site.address;
  return site.close;
}
