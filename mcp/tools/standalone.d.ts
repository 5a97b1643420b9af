declare module 'embedded:standalone' {
  const parts: import('../../catalog/component/standalone.ts').StandaloneParts;
  export default parts;
}
