import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** An SMTP server on loopback that keeps what it takes. */
export class Mailbox {
  letters = [];
  gate = Promise.resolve();

  constructor(port) {
    this.port = port;
  }

  async start() {
    const take = async (stream) => {
      const letter = await simpleParser(stream, { keepCidLinks: true });
      await this.gate;
      this.letters.push(letter);
    };
    this.server = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onData: (stream, _session, done) => take(stream).then(() => done(), done),
    });
    // A killed worker resets its connection.
    this.server.on('error', () => undefined);
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
  }

  stop() {
    return new Promise((closed) => this.server.close(closed));
  }

  /** Leaves senders waiting for its answer, until the returned function is called. */
  hold() {
    let release;
    this.gate = new Promise((resolve) => (release = resolve));
    return release;
  }

  to(address) {
    return this.letters.filter(({ to }) => to.text === address);
  }
}
