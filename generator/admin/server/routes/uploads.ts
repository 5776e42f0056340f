import * as z from 'zod';
import { endpoint, fileEndpoint, type Route, route, sizeOfBody } from '../http/route.ts';
import { sendFile } from '../records/files.ts';

export const uploadHash = z.string().regex(/^[\da-f]{64}$/);
const upload = z.object({ hash: uploadHash, name: z.string().max(1000) });

export const uploadRoutes: Route[] = [
  endpoint('POST /api/uploads/known', 'editor', z.object({ files: z.array(upload) }), ({ files }, { admin }) =>
    files.flatMap(({ hash, name }) => admin.uploads.find(hash, name) ?? []),
  ),

  fileEndpoint('PUT /api/uploads', 'editor', upload, ({ hash, name }, { admin, request }) =>
    admin.uploads.receive(hash, name, request, sizeOfBody(request)),
  ),

  route('GET /files/uploads/:hash/:name', 'editor', async ({ admin, request, response }) => {
    const { data: hash } = uploadHash.safeParse(request.params.hash);
    const found = hash ? await admin.uploads.open(hash) : undefined;
    await sendFile(admin.previews.send, found, request.query.size === 'small', response);
  }),

  route('GET /files/content', 'editor', async ({ admin, request, response }) => {
    const found = await admin.previews.publishedFile(String(request.query.path), request.query.key);
    await sendFile(admin.previews.send, found, request.query.size === 'small', response);
  }),
];
