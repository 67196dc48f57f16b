// What the Gemini API refuses with a 400. Written apart from src/, so that the two can disagree.
import { randomBytes } from 'node:crypto';

const generationOf = (model) => /^gemini-(\d)/.exec(model)?.[1] ?? '3';

export function signatureOf(model) {
  return Buffer.from(`${generationOf(model)}:${randomBytes(24).toString('hex')}`).toString(
    'base64',
  );
}

// https://ai.google.dev/gemini-api/docs/thought-signatures
function signatureProblem({ model, body }) {
  const generation = generationOf(model);
  for (const { parts } of body.contents) {
    const firstCall = parts.find((part) => part.functionCall);
    if (generation >= '3' && firstCall && !firstCall.thoughtSignature) {
      return 'Function call is missing a thought_signature in functionCall parts.';
    }
    const isForeign = ({ thoughtSignature: signature }) =>
      signature &&
      signature !== 'skip_thought_signature_validator' &&
      !Buffer.from(signature, 'base64').toString().startsWith(`${generation}:`);
    if (parts.some(isForeign)) return 'Corrupted thought signature.';
  }
  return undefined;
}

// Gemini CLI keeps to each of these, and says why in its core/geminiChat.js.
function orderProblem({ body: { contents } }) {
  const count = (content, kind) => content?.parts.filter((part) => part[kind]).length ?? 0;
  if (contents.some(({ parts }) => parts.length === 0)) return 'contents.parts must not be empty.';
  if (contents.at(-1).role !== 'user')
    return 'Please ensure that the request ends with a user role.';
  const unanswered = contents.some(
    (content, index) =>
      count(content, 'functionResponse') !== count(contents[index - 1], 'functionCall'),
  );
  return unanswered
    ? 'Please ensure that the number of function response parts is equal to the number of function call parts of the function call turn.'
    : undefined;
}

// Gemini CLI's config/defaultModelConfigs.js gives 2.5 a budget, and only 3 a level.
function configProblem({ model, body, tools }) {
  if (generationOf(model) === '2' && body.generationConfig?.thinkingConfig?.thinkingLevel) {
    return 'Thinking level is not supported for this model.';
  }
  const { thinkingBudget, thinkingLevel } = body.generationConfig?.thinkingConfig ?? {};
  if (generationOf(model) >= '4' && (thinkingBudget !== undefined || thinkingLevel === 'MINIMAL')) {
    return 'Request contains an invalid argument.';
  }
  if (body.toolConfig?.functionCallingConfig && tools.length === 0) {
    return 'Function calling config is set without function_declarations.';
  }
  return undefined;
}

const IS_WHOLE = {
  'image/png': (text) => text.startsWith('\x89PNG') && text.includes('IEND'),
  'image/jpeg': (text) => text.startsWith('\xff\xd8') && text.endsWith('\xff\xd9'),
  'application/pdf': (text) => text.startsWith('%PDF') && text.includes('%%EOF'),
};

// The message names no file: google-gemini/gemini-cli#14838, and the recording "image-rejected".
function mediaProblem({ model, body, media }) {
  const isNested = body.contents.some(({ parts }) =>
    parts.some((part) => part.functionResponse?.parts?.length > 0),
  );
  const isUnreadable = ({ mimeType, data }) =>
    !IS_WHOLE[mimeType]?.(Buffer.from(data, 'base64').toString('latin1'));
  const refused = media.some(isUnreadable) || (isNested && generationOf(model) === '2');
  return refused ? 'Request contains an invalid argument.' : undefined;
}

// From 3.6 on, Vertex AI refuses anything beside a tool's result: BerriAI/litellm#35236.
function siblingProblem({ model, body }) {
  const isStrict = !/^gemini-(2|3-|3\.[0-5])/.test(model);
  const { parts } = body.contents.at(-1);
  const results = parts.filter((part) => part.functionResponse);
  const isMixed = results.length > 0 && results.length < parts.length;
  return isStrict && isMixed ? 'Requests ending with a model turn are not supported.' : undefined;
}

export function requestProblem(request) {
  return (
    orderProblem(request) ??
    signatureProblem(request) ??
    configProblem(request) ??
    siblingProblem(request) ??
    mediaProblem(request)
  );
}
