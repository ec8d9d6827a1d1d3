import qrcode from 'qrcode-terminal';
import type { Plugin } from 'vite';

/** With `--host`, prints the LAN address as a QR code for a phone's camera. */
export function phoneLinkPlugin(): Plugin {
  return {
    name: 'phone-link',
    configureServer(server) {
      const { printUrls } = server;
      server.printUrls = () => {
        printUrls();
        const address = server.resolvedUrls?.network[0];
        if (address) qrcode.generate(address, { small: true });
      };
    },
  };
}
