/** An image block whose header gives these dimensions. */
export function png(width, height) {
  const header = Buffer.from('89504e470d0a1a0a0000000d4948445200000000000000000806000000', 'hex');
  header.writeUInt32BE(width, 16);
  header.writeUInt32BE(height, 20);
  return {
    type: 'image',
    mimeType: 'image/png',
    data: Buffer.concat([header, Buffer.alloc(3000, 7)]).toString('base64'),
  };
}
