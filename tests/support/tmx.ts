export const tmx = (body, fields = 'width="35" height="30"') =>
  `<map ${fields} tilewidth="20" tileheight="20">${body}</map>`;
export const layer = (name, ...objects) =>
  `<objectgroup name="${name}">${objects.join('')}</objectgroup>`;
export const object = (fields, inside = '') => `<object ${fields}>${inside}</object>`;
export const property = (name, value) =>
  `<properties><property name="${name}" value="${value}"/></properties>`;
