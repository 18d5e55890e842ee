# The client scenarios that Skillyard does not pass. The suite fails if one of them starts to pass.
client:
  # Skillyard declares no elicitation: a tool's call has no person to ask.
  - elicitation-sep1034-client-defaults
  - sep-2322-client-request-state
  # Optional ways to log in without a person, and tokens that are bound to a key.
  - auth/client-credentials-jwt
  - auth/client-credentials-basic
  - auth/enterprise-managed-authorization
  - auth/wif-jwt-bearer
  - auth/dpop
  - auth/dpop-nonce
# The four sep-2640-client scenarios check nothing here: from a server, Skillyard takes tools and no skills.
