// The Direct3D root signature that Main.java states in Java:
//   RootConstants(num32BitConstants = 17, b0),
//   DescriptorTable(SRV(t0, space = 1, numDescriptors = 128)),
//   StaticSampler(s0, filter = FILTER_ANISOTROPIC, maxAnisotropy = 16)

[[vk::push_constant]]
cbuffer RootConstants {
  float4x4 transform;
  uint textureIndex;
};

Texture2D textures[128] : register(t0, space1);
SamplerState wrapping : register(s0);

struct Pixel {
  float4 position : SV_Position;
  float2 texcoord : TEXCOORD;
};

Pixel mainVS(float3 position : POSITION, float2 texcoord : TEXCOORD) {
  Pixel pixel;
  pixel.position = mul(transform, float4(position, 1));
  pixel.texcoord = texcoord;
  return pixel;
}

float4 mainPS(Pixel pixel) : SV_Target {
  return textures[textureIndex].Sample(wrapping, pixel.texcoord);
}
