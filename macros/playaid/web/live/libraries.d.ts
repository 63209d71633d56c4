// As much of MQTT.js and uqr as is used here. MQTT.js's own types would bring in all of Node's.

declare module "mqtt" {
  interface Client {
    connected: boolean;
    options: { reconnectPeriod: number };
    publish(topic: string, payload: Uint8Array | string): void;
    subscribe(topics: string[], done?: () => void): void;
    end(abruptly: boolean): void;
    on(event: "connect" | "reconnect" | "close" | "error", listener: () => void): void;
    on(event: "message", listener: (topic: string, bytes: Uint8Array<ArrayBuffer>) => void): void;
  }
  export function connect(url: string, options: object): Client;
}

declare module "uqr" {
  export function encode(text: string, options: object): { size: number; data: boolean[][] };
}
