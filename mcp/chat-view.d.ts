declare module 'embedded:chat-view' {
  const page: string;
  export default page;
}
