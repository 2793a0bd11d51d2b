// A script that stands in for an agent, with made-up usage.
const [arm, repeat] = process.argv.slice(2);
console.log(JSON.stringify({ input: (arm === 'control' ? 1000 : 700) + Number(repeat) ** 2, output: 50 }));
